#if PostgreSQL
  import MarqueeModel
  import MarqueeSQL

  struct PostgresDialect: Dialect {
    var positionFunction: String { "strpos" }

    func membership(of expression: SQL, in integers: [Int]) -> SQL {
      "\(expression) = ANY (\(array(integers)))"
    }

    func selecting(lowest count: Int, of number: SQL, from rows: SQL) -> SQL {
      "SELECT DISTINCT \(number) FROM \(rows) ORDER BY 1 LIMIT \(raw: String(count))"
    }

    /// The server's own time zones may be of another version, so it is given the offsets, which `width_bucket` searches
    /// by halves. It has no year 0, so the day is worked out 400 years later, when the calendar is the same.
    func day(ofTimestamp seconds: SQL, in timeZone: NamedTimeZone) -> SQL {
      let offsets = timeZone.offsets
      let start = SQL(raw: String(NamedTimeZone.Offsets.cycleStart))
      let cycle = SQL(raw: String(NamedTimeZone.Offsets.cycle))
      let inFirstCycle: SQL = "least(\(seconds), \(start) + (\(seconds) - \(start)) % \(cycle))"
      let offset: SQL = "(\(array(offsets.values)))[width_bucket(\(inFirstCycle), \(array(offsets.changes))) + 1]"
      let daysSinceYear0: SQL = "CAST((\(seconds) + \(offset) + 62167219200) / 86400 AS INTEGER)"
      let day: SQL = "CAST(DATE '0400-01-01' + \(daysSinceYear0) AS TIMESTAMP)"
      return "(CAST(to_char(\(day), 'YYYYMMDD') AS BIGINT) - 4000000)"
    }

    private func array(_ integers: [Int]) -> SQL {
      "CAST(\("{" + integers.map(String.init).joined(separator: ",") + "}") AS BIGINT[])"
    }

    /// The index holds our own tokens without their places, which PostgreSQL loses in a long text. So a phrase is found
    /// by its tokens, and checked in the document.
    func match(_ pattern: SearchPattern) -> SQL {
      if case .excluding(let wanted, let unwanted) = pattern { return "(\(match(wanted)) AND NOT \(match(unwanted)))" }
      let hasTokens: SQL = "s.tokens @@ CAST(\(Self.tokenQuery(for: pattern)) AS tsquery)"
      guard Self.hasPhrase(pattern) else { return hasTokens }
      return "(\(hasTokens) AND \(Self.documentTest(for: pattern)))"
    }

    /// Matches whatever the pattern does, and also documents that have a phrase's tokens in another order.
    private static func tokenQuery(for pattern: SearchPattern) -> String {
      switch pattern {
      case .phrase(let tokens, let isPrefix): tokens.map { "'\($0)'" }.joined(separator: " & ") + (isPrefix ? ":*" : "")
      case .all(let parts): "(\(parts.map(tokenQuery).joined(separator: " & ")))"
      case .any(let parts): "(\(parts.map(tokenQuery).joined(separator: " | ")))"
      case .excluding(let wanted, _): tokenQuery(for: wanted)
      }
    }

    private static func documentTest(for pattern: SearchPattern) -> SQL {
      switch pattern {
      case .phrase(let tokens, let isPrefix):
        "strpos(' ' || s.document || ' ', \(" " + tokens.joined(separator: " ") + (isPrefix ? "" : " "))) > 0"
      case .all(let parts): "(\(parts.map(documentTest).joined(" AND ")))"
      case .any(let parts): "(\(parts.map(documentTest).joined(" OR ")))"
      case .excluding(let wanted, let unwanted): "(\(documentTest(for: wanted)) AND NOT \(documentTest(for: unwanted)))"
      }
    }

    private static func hasPhrase(_ pattern: SearchPattern) -> Bool {
      switch pattern {
      case .phrase(let tokens, _): tokens.count > 1
      case .all(let parts), .any(let parts): parts.contains(where: hasPhrase)
      case .excluding: true
      }
    }

    func compaction(ofSearchTable table: SQL) -> SQL? { nil }

    func index(_ document: String, id: Int, in table: String) -> SQL {
      """
      INSERT INTO \(raw: table) (rowid, document) VALUES (\(id), \(document))
      ON CONFLICT (rowid) DO UPDATE SET document = excluded.document
      """
    }
  }
#endif
