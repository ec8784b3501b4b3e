import Foundation
import MarqueeClient
import MarqueeText

/// How a field's values pass between JSON and a column.
///
/// A boolean is stored as 1 or 0, and a list as its JSON, or as null if it is empty. Dates and timestamps stay texts,
/// because the API writes them in one form, which sorts in the order of time.
extension CopyField {
  var column: SQL { SQL(name: name) }

  var columnType: SQL {
    switch type {
    case .id, .integer, .boolean: "INTEGER"
    case .decimal: "REAL"
    case .timestamp, .date, .code, .text, .longText, .textList: "TEXT"
    }
  }

  /// The JSON for a value of the column.
  func json(of value: StoredValue) throws -> JSON {
    switch (type, value) {
    case (.textList, _): return .array(try value.entries().map(JSON.string))
    case (_, .null): return .null
    case (.id, .integer(let stored)): return .integer(StoredID.id(stored))
    case (.boolean, .integer(let number)): return .bool(number != 0)
    case (_, .integer(let number)): return .integer(number)
    // The server writes a whole decimal without a fraction, so this is what decoding its answer gives.
    case (_, .decimal(let number)): return Int(exactly: number).map(JSON.integer) ?? .decimal(number)
    case (_, .text(let text)): return .string(text)
    }
  }

  /// The value to store for some JSON. Throws if the JSON has another type than the field.
  func value(of json: JSON) throws -> StoredValue {
    var scanner = try JSONScanner(json)
    return try scanner.value(of: type)
  }
}

extension StoredValue {
  /// The entries of a stored list.
  func entries() throws -> [String] {
    guard let text else { return [] }
    var scanner = JSONScanner(Array(text.utf8))
    return try scanner.strings()
  }
}

extension JSONScanner {
  init(_ json: JSON) throws { self.init(Array(try JSON.data(of: json))) }

  mutating func value(of type: CopyField.ValueType) throws -> StoredValue {
    if takeNull() { return .null }
    switch type {
    case .id: return .integer(try storedID())
    case .integer: return .integer(try integer())
    case .decimal: return .decimal(try decimal())
    case .boolean: return .integer(try boolean() ? 1 : 0)
    case .timestamp, .date, .code, .text, .longText: return .text(try string())
    case .textList:
      var isEmpty = true
      let list = try source { scanner in
        try scanner.forEachElement { element in
          _ = try element.string()
          isEmpty = false
        }
      }
      return isEmpty ? .null : .text(list)
    }
  }

  mutating func storedID() throws -> Int {
    guard let stored = StoredID.stored(try integer()) else { throw unexpected("an id below 2⁶²") }
    return stored
  }
}

/// The SQL functions for texts. Each gives null for null.
extension Database {
  func defineTextFunctions() throws {
    try define(function: "folded") { $0.first?.text.map { .text($0.folded) } ?? .null }
    try define(function: "sort_key") { $0.first?.text.map { .text(SortedText.key(of: $0.folded)) } ?? .null }
  }
}
