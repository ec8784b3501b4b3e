/// Keys, the options of `serve`, and the routes that are about the server.
extension Script {
  private static let newActor = #"{"name":"Newcomer"}"#

  static let localAccess: [Step] = [
    .serveCatalog, .send("POST /v1/people", newActor, headers: ["X-Forwarded-For": "192.0.2.1"]),
    .send("POST /v1/people", newActor, headers: ["Origin": "https://example.com"]),
    .get("/v1/people/1", headers: ["X-Forwarded-For": "192.0.2.1"]), .stop,
  ]

  private static let callers: [[String: String]?] = [
    nil, ["Authorization": "Bearer unknown"], authorization("reader"), authorization("writer"), authorization("admin"),
  ]

  static let roles: [Step] =
    [.serve(options: "--db {catalog} --keys marquee.keys")]
    + callers.flatMap { headers -> [Step] in
      [
        .get("/v1/people/count", headers: headers), .send("POST /v1/people", newActor, headers: headers),
        .send("PATCH /v1/relationships/film.cast", #"{"maximum":9}"#, headers: headers),
        .send("POST /v1/import?dryRun=true", "title\nA\n", headers: headers),
        .send("HEAD /v1/export", headers: headers), .send("HEAD /v1/backup", headers: headers),
        .send("HEAD /metrics", headers: headers),
      ]
    } + [
      .run("key later --role write --keys marquee.keys", as: .anything), .reload,
      .send("POST /v1/people", newActor, headers: ["Authorization": "Bearer {output}"], until: 201), .stop,
      .serve(options: "--db {catalog} --keys marquee.keys --private"), .get("/v1/people/count"), .get("/healthz"),
      .get("/v1/people/count", headers: authorization("reader")), .stop,
    ]

  static let serverOptions: [Step] = [
    .serve(
      options: "",
      variables: [
        "MARQUEE_DB": "{catalog}", "MARQUEE_API_KEY": "a-key-from-a-variable", "MARQUEE_KEYS": "marquee.keys",
        "MARQUEE_PRIVATE": "true", "MARQUEE_CORS_ORIGIN": "https://a.example,https://b.example",
      ]),
    .get("/v1/people/count"), .get("/v1/people/count", headers: authorization("reader")),
    .get("/v1/people/1", headers: ["Authorization": "Bearer a-key-from-a-variable", "Origin": "https://b.example"]),
    .send("OPTIONS /v1/films", headers: ["Origin": "https://a.example", "Access-Control-Request-Method": "POST"]),
    .stop,
    .serve(options: "--db {catalog} --rate-limit 1 --trusted-proxy 127.0.0.0/8 --cors-origin * --access-log off"),
    .send("GET /v1/people/count", headers: ["X-Forwarded-For": "192.0.2.1"], until: 429),
    .get("/v1/people/count", headers: ["X-Forwarded-For": "192.0.2.2", "Origin": "https://c.example"]), .stop,
  ]

  static let serverRoutes: [Step] = [
    .serveCatalog, .get("/v1/films/1?fields=id"), .get("/metrics", as: .metrics), .get("/healthz"), .get("/readyz"),
    .send("HEAD /v1/backup"), .stop,
    // The example may gain records and fields, so only its first film's title is read.
    .serve(options: "--db {secondCatalog} --example"), .get("/v1/films?id=1&fields=title"), .stop,
  ]

  static let documents: [Step] = [
    .serve(options: "--db :memory:"), .get("/", as: .index), .get("/", headers: ["Accept": "text/html"], as: .anything),
    .get("/assets/icon.svg", as: .anything), .get("/openapi.json", as: .openAPI),
    .get("/openapi.yaml", as: .operationIDs), .run("openapi", as: .operationIDs),
    .run("openapi --json", as: .operationIDs),
  ]
}
