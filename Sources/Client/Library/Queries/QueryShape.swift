import Foundation

/// What a query or an include asks for, apart from the type of its records.
struct QueryShape: Sendable {
  var test: Test?
  /// As in the API's `sort`, with a `-` before a key that descends.
  var sortKeys: [String] = []
  var count: Int?
  /// The selected fields, or `nil` for all.
  var fields: [String]?
  var related: [String: QueryShape] = [:]

  mutating func require(_ added: Test) { test = test?.joined(by: "and", with: added) ?? added }

  mutating func sort(by name: String, _ order: SortOrder) { sortKeys.append((order == .reverse ? "-" : "") + name) }

  mutating func select(_ names: [String]) { fields = (fields ?? ["id"]) + names.filter { $0 != "id" } }

  /// If the relationship is included already, the later order and limit replace the earlier ones, and the rest adds up.
  mutating func include(_ name: String, as later: QueryShape) {
    var shape = related[name] ?? QueryShape()
    if let test = later.test { shape.require(test) }
    if !later.sortKeys.isEmpty { shape.sortKeys = later.sortKeys }
    if let fields = later.fields { shape.select(fields) }
    shape.count = later.count ?? shape.count
    for (name, inner) in later.related { shape.include(name, as: inner) }
    related[name] = shape
  }

  /// The parameters that say what an answer has of each record: its fields and its includes.
  func contents() throws -> Parameters {
    let included = includedShapes.sorted { $0.path < $1.path }
    let own: Parameters = ["fields": fields?.commaSeparated, "include": included.map(\.path).commaSeparated]
    return try included.reduce(own) { parameters, include in
      let options: Parameters = [
        "fields.\(include.path)": include.shape.fields?.commaSeparated,
        "filter.\(include.path)": try include.shape.test?.expression(),
        "limit.\(include.path)": include.shape.count.map(String.init),
        "sort.\(include.path)": include.shape.sortKeys.commaSeparated,
      ]
      return parameters + options
    }
  }

  private var includedShapes: [(path: String, shape: QueryShape)] {
    related.flatMap { name, shape in [(name, shape)] + shape.includedShapes.map { ("\(name).\($0.path)", $0.shape) } }
  }
}

extension [String] {
  /// The value of a parameter that takes a list, or `nil` if the list is empty.
  var commaSeparated: String? { isEmpty ? nil : joined(separator: ",") }
}
