#if PostgreSQL
  import MarqueeSQL

  struct PostgresDialect: Dialect {
    var positionFunction: String { "strpos" }

    func membership(of expression: SQL, in integers: [Int]) -> SQL {
      "\(expression) = ANY (CAST(\("{" + integers.map(String.init).joined(separator: ",") + "}") AS BIGINT[]))"
    }

    func date(ofTimestamp seconds: SQL) -> SQL { "to_char(to_timestamp(\(seconds)) AT TIME ZONE 'UTC', 'YYYY-MM-DD')" }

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
