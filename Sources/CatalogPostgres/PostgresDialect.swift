#if PostgreSQL
  import CatalogSQL

  struct PostgresDialect: Dialect {
    var positionFunction: String { "strpos" }

    func membership(of expression: SQL, in integers: [Int]) -> SQL {
      "\(expression) = ANY (CAST(\("{" + integers.map(String.init).joined(separator: ",") + "}") AS BIGINT[]))"
    }

    /// The index holds our own tokens without their places, which PostgreSQL loses in a long text. So a phrase is found
    /// by its tokens, and checked in the document.
    func match(_ pattern: SearchPattern) -> SQL {
      switch pattern {
      case .phrase(let tokens, let isPrefix):
        let hasTokens: SQL =
          "s.tokens @@ CAST(\(tokens.map { "'\($0)'" }.joined(separator: " & ") + (isPrefix ? ":*" : "")) AS tsquery)"
        guard tokens.count > 1 else { return hasTokens }
        return
          "(\(hasTokens) AND strpos(' ' || s.document || ' ', \(" " + tokens.joined(separator: " ") + (isPrefix ? "" : " "))) > 0)"
      case .all(let parts): return "(\(parts.map(match).joined(" AND ")))"
      case .either(let first, let second): return "(\(match(first)) OR \(match(second)))"
      case .excluding(let wanted, let unwanted): return "(\(match(wanted)) AND NOT \(match(unwanted)))"
      }
    }

    func index(_ document: String, id: Int, in table: String) -> SQL {
      """
      INSERT INTO \(raw: table) (rowid, document) VALUES (\(id), \(document))
      ON CONFLICT (rowid) DO UPDATE SET document = excluded.document
      """
    }
  }
#endif
