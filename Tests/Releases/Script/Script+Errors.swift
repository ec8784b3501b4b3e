/// Requests that are refused.
extension Script {
  static let parameterErrors: [Step] =
    [
      "/v1/films?yaer=1995", "/v1/films?releaseYear=soon&limit=0", "/v1/films?title.zzz=a", "/v1/films?sort=zzz",
      "/v1/films?fields=zzz", "/v1/films?include=zzz", "/v1/films?cursor=zzz", "/v1/films?page=1&offset=1",
      "/v1/films?filter=title =", "/v1/films?format=zzz", "/v1/films?format=csv&limit=1", "/v1/films?total=zzz",
      "/v1/films?format=csv&include=cast", "/v1/changes?resource=zzz", "/v1/changes?after=-1",
      "/v1/changes?after=999999", "/v1/films/3", "/v1/films/3/cast", "/v1/films/5/studio", "/v1/films/5/artwork",
      "/v1/films/zzz", "/v1/relationships/film.zzz", "/v1/zzz", "/assets/zzz.js",
    ].map { Step.get($0) }
    + [
      "DELETE /v1/films", "DELETE /v1/films?title=", "DELETE /v1/films?id=1&limit=1", "DELETE /v1/films/1?rule=zzz",
      "DELETE /v1/films/5/cast/1", "PUT /v1/films/5/cast/99", "POST /v1/films/1", "DELETE /healthz",
    ].map { Step.send($0) }

  static let bodyErrors: [Step] =
    [
      nil, "{", #"{"title":"A","title":"B"}"#, "[]", "{}", #"{"title":1,"zzz":2}"#, #"{"title":"A\u0000"}"#,
      #"{"title":"{padding:1001}"}"#, #"{"title":"A","studioId":99}"#, #"{"title":"A","cast":[99]}"#,
      #"{"title":"A","releaseYear":1799,"releaseDate":"2001-02-29","imdbId":"x","rating":11,"status":"zzz"}"#,
      #"{"title":"A","artwork":{"posterUrl":"ftp://example.com/a"},"cast":[{"link":{"billing":"x"}}]}"#,
    ].map { Step.send("POST /v1/films", $0) } + [
      .send("POST /v1/films?onConflict=error", #"{"title":"A","imdbId":"tt9900001"}"#),
      .send("PATCH /v1/studios/2", #"{"name":"Quiet Harbour"}"#),
      .send("POST /v1/studios", #"{"name":"A","films":[{"title":"Paper Moons"}]}"#),
      .send("PATCH /v1/relationships/person.films", #"{"deleteRule":"zzz"}"#),
      .send("POST /v1/films", #"{"title":"A"}"#, headers: ["Content-Type": "text/xml"]),
      .send("POST /v1/films", #"{"title":"A"}"#, headers: ["Idempotency-Key": "{padding:256}"]),
      .send("DELETE /v1/films/5", #"{"rule":"deny"}"#), .get("/v1/changes?after=\(lastStoredChange)"),
    ]

  static let protocolErrors: [Step] = [
    "nonsense\r\n\r\n", "GET /healthz HTTP/1.1\r\n\r\n", "GET /healthz HTTP/2.0\r\nHost: localhost\r\n\r\n",
    "GET /{padding:17000} HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Large: {padding:34000}\r\n\r\n",
    "POST /v1/films HTTP/1.1\r\nHost: localhost\r\nContent-Length: 17000000\r\n\r\n",
    "POST /v1/films HTTP/1.1\r\nHost: localhost\r\nExpect: zzz\r\nContent-Length: 2\r\n\r\n{}",
    "POST /v1/films HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: gzip, chunked\r\n\r\n",
    // These two are valid, though unusual.
    "GET /v1/people/1 HTTP/1.0\r\n\r\n",
    "POST /v1/people HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
      + "c\r\n{\"name\":\"A\"}\r\n0\r\n\r\n",
  ].map { .raw(text: $0) }

  /// Forty films that share forty actors, so that nested includes multiply.
  private static let crowdedFile: String = {
    let cast = (1...40).map { "A\($0)" }.joined(separator: "|")
    return "title,cast\n" + (1...40).map { "F\($0),\(cast)\n" }.joined()
  }()

  static let limits: [Step] = [
    .serve(options: "--db {secondCatalog} --max-import 20KiB"), .send("POST /v1/import", crowdedFile),
    .get("/v1/films?limit=40&include=cast.films&limit.cast=40&limit.cast.films=40"),
    .send("POST /v1/import", "title\n{padding:21000}\n"), .stop,
    .serve(options: "--db {secondCatalog} --read-timeout 1ms"),
    .send("GET /v1/films?limit=30&include=cast.films&limit.cast=40&limit.cast.films=40", until: 503), .stop,
    .serve(options: "--db {secondCatalog} --write-timeout 1ms"),
    .send("DELETE /v1/films?all=true&dryRun=true", until: 503),
  ]

  /// A limit on the size of files stands in for a full disk.
  static let fullDisk: [Step] = [
    .run("migrate", as: .migrations), .serve(options: "--access-log off", fileSizeLimit: 1_000_000),
    .send("POST /v1/import", "title\n{padding:1100000}\n"), .get("/v1/films/count"),
  ]

  static let outage: [Step] = [
    .serveCatalog, .closeDatabase, .get("/v1/films/1"), .send("POST /v1/people", #"{"name":"A"}"#), .get("/readyz"),
    .get("/healthz"),
  ]
}
