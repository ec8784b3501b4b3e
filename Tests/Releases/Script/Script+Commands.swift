/// The commands' output and exit status.
extension Script {
  /// `check`, `export` and `backup` refuse a catalog with pending migrations, so `migrate` comes first.
  static let catalogCommands: [Step] = [
    .run("migrate --db {catalog} --dry-run", as: .migrations), .run("migrate --db {catalog}", as: .migrations),
    .run("migrate --db {catalog}"), .run("check --db {catalog}"), .run("export --db {catalog}", as: .export),
    .run("backup copy.db --db {catalog}"),
    .run("migrate --db {secondCatalog} --dry-run", as: .migrations), .run("check --db {secondCatalog}"),
    .run("migrate --db {secondCatalog}", as: .migrations), .run("export --db {secondCatalog}", as: .export),
    .write(file: "films.csv", text: "title,year,runtime,cast\nEmber Road,1998,81,Lio Brandt\n"),
    .write(file: "longer.csv", text: "title,year,runtime\nEmber Road,1998,99\nWinter Ferry,1926,long\n"),
    .write(file: "odd.csv", text: "My list\nZzz,released\nDusk Market,01/02/2003\n"),
    .run("import --db {catalog} --dry-run films.csv", as: .summary),
    .run("import --db {catalog} films.csv", as: .summary), .run("import --db {catalog} films.csv", as: .summary),
    .run("import --db {catalog} --strict longer.csv"),
    .run("import --db {catalog} --json films.csv longer.csv", as: .json),
    .run("import --db {catalog} --json --overwrite longer.csv", as: .json),
    .run(
      "import --db={catalog} --json --map Zzz:title --set status:released --header-line 2 --date-order mdy "
        + "--encoding windows-1252 odd.csv", as: .json),
    .run("import --json -", variables: ["MARQUEE_DB": "{catalog}"], input: "{\"title\":\"Piped\"}\n", as: .json),
    .run("import --db {catalog} missing.csv"),
    .serveCatalog, .get("/v1/films?id.gt=13"), .run("check --db {catalog}"),
  ]

  static let usage: [Step] =
    [.run("--version", as: .version), .run("-V", as: .version)]
    + ["--help", "-h", "help", "help import"].map { Step.run($0, as: .help) }
    + [
      "serve", "import", "export", "backup", "restore", "check", "migrate", "key", "openapi", "schema", "history",
      "undo", "reset-feed", "generate",
    ].map {
      Step.run("\($0) --help", as: .help)
    }
    + [
      "", "zzz", "check --zzz", "check --db", "import", "import --date-order zzz export.jsonl", "backup", "backup -",
      "restore", "key someone", "key someone --role zzz --keys marquee.keys",
      "key admin --role read --keys marquee.keys", "check --db missing.db", "export --db export.jsonl",
      "serve --port 0 --db missing/c.db", "serve --port 0 --db missing/c.db --private",
      "serve --port 0 --db missing/c.db --tls-cert missing.pem",
    ].map { Step.run($0) }

  /// A bad value shows that a variable is read: the exit status is 2, where the missing folder alone would give 1.
  static let variables: [Step] =
    [
      "PORT", "EXAMPLE", "PRIVATE", "TLS_CERT", "TLS_KEY", "CORS_ORIGIN", "RATE_LIMIT", "TRUSTED_PROXY", "READ_TIMEOUT",
      "WRITE_TIMEOUT",
      "MAX_IMPORT", "ACCESS_LOG",
    ].map { Step.run("serve --db missing/c.db", variables: ["MARQUEE_\($0)": "zzz"]) } + [
      .serve(options: "--db :memory:", variables: ["MARQUEE_HOST": "127.0.0.2"]), .stop,
      .serve(options: "--db :memory: --host 127.0.0.3", variables: ["MARQUEE_HOST": "127.0.0.2"]), .stop,
      .run("key other --role read", variables: ["MARQUEE_KEYS": "other.keys"], as: .anything),
    ]

  /// These use the default catalog, `marquee.db`.
  static let fileCommands: [Step] = [
    .serve(options: ""), .run("backup live.db"), .run("backup live.db"), .run("restore backup.db"),
    .run("import export.jsonl"), .download(target: "/v1/backup", file: "fetched.db"), .stop,
    .run("restore fetched.db"), .run("check"), .run("export", as: .export), .run("check --db marquee.db.replaced"),
    .run("restore live.db --db other.db"), .run("restore export.jsonl"), .run("restore missing.db"),
    .run("import --max-import 10 -", input: "title\nOver ten bytes\n"),
  ]
}
