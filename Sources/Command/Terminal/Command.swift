/// The command line was wrong, which is exit status 2.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// The command was understood and did not succeed, which is exit status 1.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

struct Option: Sendable {
  static let database = Option("db", "FILE", "The catalog: a file, :memory: or a postgres:// URL (default marquee.db)")
    .alsoVariable

  let name: String
  /// `nil` for a flag.
  let placeholder: String?
  let help: String
  let isRepeatable: Bool
  private(set) var variable: String?

  init(_ name: String, _ placeholder: String?, _ help: String, isRepeatable: Bool = false) {
    self.name = name
    self.placeholder = placeholder
    self.help = help
    self.isRepeatable = isRepeatable
  }

  /// The same option, also read from the environment: `--db` as `MARQUEE_DB`.
  var alsoVariable: Option {
    var option = self
    option.variable = "MARQUEE_" + name.uppercased().replacing("-", with: "_")
    return option
  }
}

struct Command: Sendable {
  let name: String
  /// As the usage shows them: `FILE`, `[FILE]` if it may be left out, or `FILE...` for one or more.
  var operands: String?
  let summary: String
  var notes: String?
  var options: [Option] = []
  let run: @Sendable (Arguments) throws -> Void

  var help: String {
    let rows = options.map {
      ("--\($0.name) \($0.placeholder ?? "")", $0.help + ($0.isRepeatable ? "; repeatable" : ""))
    }
    let usage = (["Usage: marquee", name, options.isEmpty ? nil : "[OPTIONS]", operands] as [String?]).compactMap { $0 }
    let parts: [String?] = ["\(summary).", usage.joined(separator: " "), rows.isEmpty ? nil : Self.table(rows), notes]
    return parts.compactMap { $0 }.joined(separator: "\n\n")
  }

  static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
  }
}
