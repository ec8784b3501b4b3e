import Foundation
import MarqueeJSON
import Testing

@Suite struct CommandTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  @Test func `every command has help, and a wrong call exits with 2`() throws {
    for command in ["serve", "import", "export", "backup", "restore", "check", "migrate", "key", "openapi"] {
      #expect(try Program.marquee(command, "--help").output.contains("Usage: marquee \(command)"))
    }
    #expect(try Program.marquee("--version").output.wholeMatch(of: /marquee \d+\.\d+\.\d+\n/) != nil)
    let wrong = [
      ([], "name a command"), (["sreve"], "'serve'"), (["serve", "--prot", "1"], "'--port'"),
      (["serve", "--port", "70000"], "0 to 65535"),
      (["serve", "--private", "--public"], "only one"), (["serve", "--tls-key", "a"], "together"),
      (["import"], "needs FILE"),
      (["export", "--db"], "needs FILE"),
    ]
    for (words, advice) in wrong {
      let program = try Program([Environment.binary] + words)
      #expect(program.status == 2 && program.log.contains(advice) && program.output.isEmpty, "\(words): \(program.log)")
    }
  }

  @Test func `the example loads once, and a flag wins over its variable`() throws {
    let environment = ["MARQUEE_DB": database, "MARQUEE_EXAMPLE": "true", "MARQUEE_PORT": "1"]
    let server = try ServerProgram(environment: environment)
    #expect(server.program.output == "listening on http://127.0.0.1:\(server.port)\n")
    #expect(
      [server.count("studios"), server.count("films"), server.count("characters", "voiceActor.null=false")] == [
        4, 23, 71,
      ])
    server.delete("/v1/films?all=true&rule=cascade")
    #expect(server.program.stop(with: SIGINT) == 0)
    #expect(try ServerProgram(environment: environment).count("films") == 0)
  }

  @Test func `a catalog in memory is gone at exit`() throws {
    let server = try ServerProgram("--db", ":memory:", environment: ["TMPDIR": folder.path])
    #expect(server.post("/v1/films", ["title": "Up"]).status == 201 && folder.names.count == 1)
    #expect(server.program.stop() == 0 && folder.names == [])
  }

  @Test func `a second writer is turned away, while reading commands work beside the server`() throws {
    let server = try ServerProgram("--db", database, "--example")
    let second = try Program.marquee("import", "--db", database, "-", input: Array("title\nUp\n".utf8))
    #expect(second.status == 1 && second.log.contains("POST /v1/import"))
    #expect(try Program.marquee("export", "--db", database).output == server.get("/v1/export").text)
    #expect(try Program.marquee("check", "--db", database).status == 0)
    #expect(try Program.marquee("serve", "--db", folder["other.db"], "--port", "\(server.port)").log.contains("in use"))
  }

  @Test func `migrate lists before it applies, and reading commands create nothing`() throws {
    #expect(try Program.marquee("migrate", "--dry-run", "--db", database).output.hasPrefix("pending 1"))
    #expect(try Program.marquee("export", "--db", database).status == 1 && folder.names == [])
    #expect(try Program.marquee("migrate", "--db", database).output.hasPrefix("applied 1"))
    #expect(try Program.marquee("migrate", "--db", database).output.contains("up to date"))
  }

  @Test func `import sums its files, and stops at a broken one`() throws {
    let (first, second) = (
      folder.write("a.csv", "title,year\nUp,2009\n".utf8),
      folder.write("b.csv", "title,year\nUp,2009\nCars,soon\n".utf8)
    )
    let report = try JSONParser.parse(
      try Program.marquee("import", first, second, "--db", database, "--json", "--dry-run").output)
    #expect(
      report.at("rows") == 3 && report.at("created.films") == 2 && report.at("warnings.0.file") == .string(second))
    #expect(folder.names == ["a.csv", "b.csv"])
    let failed = try Program.marquee(
      "import", first, folder.write("c.csv", "title\n\"Up".utf8), second, "--db", database)
    #expect(failed.output.contains("1 film") && failed.log.contains("not read: \(second)"))
    #expect(failed.status == 1 && failed.log.contains("stored \(first)") && failed.log.contains("Line 2"))
    #expect(try Program.marquee("import", first, "--db", database).output.contains("Nothing changed"))
  }

  @Test func `an endless line is refused without waiting for its end`() throws {
    let program = try Program([
      "bash", "-c", "(echo title; yes | tr -d '\\n') | \(Environment.binary) import --db \(database) -",
    ])
    #expect(program.status == 1 && program.log.contains("goes on for over"))
  }

  @Test func `an upload that is dropped stores nothing, and leaves no file`() throws {
    let server = try ServerProgram("--db", database)
    let names = folder.names
    let wire = Wire(port: server.port).request("POST", "/v1/import", headers: ["Content-Length": "100"]).send(
      "title\nUp\nCars\n")
    wire.endOutput()
    #expect(wire.answer().status == 400 && server.count("films") == 0 && folder.names == names)
  }

  @Test func `a key is printed once, works after SIGHUP, and never reaches the log`() throws {
    func make(_ name: String) throws -> Program {
      try Program.marquee("key", name, "--role", "write", "--keys", folder["keys"])
    }
    let first = String(try make("first").output.dropLast())
    #expect(try make("first").status == 1 && !String(decoding: folder.read("keys"), as: UTF8.self).contains(first))
    let server = try ServerProgram("--db", database, "--keys", folder["keys"])
    func write(with key: String) -> Int {
      server.post("/v1/films", ["title": "Up"], headers: ["Authorization": "Bearer \(key)", "X-Request-Id": "r-1"])
        .status
    }
    #expect(write(with: first) == 201)
    #expect(server.get("/v1/films?key=\(first)").status == 401)
    folder.write("keys", [])
    let second = String(try make("second").output.dropLast())
    server.program.signal(SIGHUP)
    #expect(eventually { write(with: second) == 201 } && write(with: first) == 401)
    server.program.stop()
    #expect(
      server.program.log.contains(#""method":"POST","path":"/v1/films","status":201"#)
        && server.program.log.contains(#""requestId":"r-1""#))
    #expect(!server.program.log.contains("mq_"))
  }

  @Test func `metrics count requests by route template`() throws {
    let server = try ServerProgram("--db", database, "--example")
    for id in [1, 2, 999] { _ = server.get("/v1/films/\(id)") }
    let metrics = server.get("/metrics").text
    let labels = #"method="GET",route="/v1/films/{id}""#
    for line in [
      "requests_total{\(labels),status=\"200\"} 2\n", "request_duration_seconds_count{\(labels)} 3\n",
      "write_queue_length 0\n", "connections ", "wal_bytes ", "database_bytes ",
    ] {
      #expect(metrics.contains("\nmarquee_\(line)"))
    }
  }

  @Test func `a malformed request gets a problem like any other`() throws {
    let server = try ServerProgram("--db", database)
    let long = String(repeating: "a", count: 40_000)
    let requests = [
      "nonsense\r\n", "GET /\(long)", "GET / HTTP/1.1\r\nA: \(long)",
      "POST /v1/films HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999999999999\r\n\r\n",
    ]
    let answers = requests.map { Wire(port: server.port).send($0).answer() }
    #expect(
      answers.map(\.code) == ["malformedRequest", "uriTooLong", "headersTooLarge", "bodyTooLarge"]
        && answers.map(\.status) == [400, 414, 431, 413])
  }

  @Test func `HTTPS carries large bodies, refuses old versions, and takes a new certificate on SIGHUP`() throws {
    func certify(_ name: String) throws {
      let request =
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=\(name) -addext subjectAltName=IP:127.0.0.1"
      try #require(
        try Program(
          ["openssl"] + request.split(separator: " ").map(String.init) + [
            "-keyout", folder["key"], "-out", folder["cert"],
          ]
        ).status == 0)
    }
    try certify("first")
    let server = try ServerProgram("--db", database, "--tls-cert", folder["cert"], "--tls-key", folder["key"])
    func curl(_ path: String, _ words: String...) throws -> Program {
      let program = try Program(
        ["curl", "-sS", "--noproxy", "*", "--cacert", folder["cert"], "https://127.0.0.1:\(server.port)\(path)"] + words
      )
      _ = program.status
      return program
    }
    let file = folder.write(
      "a.csv", ("title,plot\n" + (0..<60).map { "Film \($0),\(String(repeating: "x", count: 19_000))\n" }.joined()).utf8
    )
    #expect(try curl("/v1/import", "--data-binary", "@\(file)").output.contains("\"films\":60"))
    #expect(try JSONParser.parse(try curl("/v1/films?limit=60", "--tls-max", "1.2").output).ids.count == 60)
    #expect(
      try curl("/healthz", "--tls-max", "1.1", "--ciphers", "DEFAULT@SECLEVEL=0").log.contains("protocol version"))
    #expect(server.get("/healthz").status == 0)
    try certify("second")
    #expect(try curl("/healthz").status != 0)
    server.program.signal(SIGHUP)
    #expect(try eventually { try curl("/healthz").status == 0 })
  }
}
