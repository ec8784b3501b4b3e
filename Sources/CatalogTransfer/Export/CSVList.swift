import Catalog
import CatalogModel
import JSON

/// A list as CSV (RFC 4180), safe to open in a spreadsheet and fit to import again.
package struct CSVList {
  private let selection: Selection
  private let fields: [Field]
  /// Related records that are named beside their ids.
  private let named: [(relationship: Relationship, key: Field)]

  /// - Parameter selected: `nil` for all fields.
  package init(_ selection: Selection, fields selected: [Field]?) {
    self.selection = selection
    let fields = selection.resource.fields.filter { $0 == .id || selected?.contains($0) ?? true }
    self.fields = fields
    named = selection.resource.relationships.compactMap {
      if case .keyOnSource(let key) = $0.storage, fields.contains(key) { ($0, key) } else { nil }
    }
  }

  package func write(from store: any CatalogReader, sort: Sort, to output: ([UInt8]) throws -> Void) throws {
    let attributes = selection.scope?.relationship.junction?.attributes ?? []
    try output(Self.line((fields + attributes).map(\.name) + named.map(\.relationship.name)))
    var names: [Int: String] = [:]
    try store.forEach(in: selection, sort: sort) { record in
      var cells =
        fields.map { Self.cell(record[$0], of: $0) } + zip(record.link?.attributes ?? [], attributes).map(Self.cell)
      for (relationship, key) in named {
        let (id, label) = (record[key].integer ?? 0, relationship.target.labelField)
        if names.count > 10_000 { names = [:] }
        let name = try names[id] ?? Self.cell(store.record(relationship.target, id: id)?[label] ?? .null, of: label)
        names[id] = name
        cells.append(name)
      }
      try output(Self.line(cells))
    }
  }

  private static func cell(_ value: Value, of field: Field) -> String {
    switch value {
    case .null: ""
    case .integer(let number): field.kind == .timestamp ? Timestamp.text(number) : String(number)
    case .decimal(let number): JSONNumber(number).literal
    case .text(let text): FormulaGuard.adding(to: text)
    case .list(let texts): FormulaGuard.adding(to: texts.joined(separator: "|"))
    }
  }

  /// Semicolons and tabs are quoted too, since some spreadsheets would start a cell, and perhaps a formula, there.
  private static func line(_ cells: [String]) -> [UInt8] {
    let quote = UInt8(ascii: "\"")
    var line: [UInt8] = []
    for cell in cells {
      if cell.utf8.contains(where: { $0 == quote || $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ";") || $0 < 0x20 }) {
        line.append(quote)
        for byte in cell.utf8 { if byte == quote { line += [quote, quote] } else { line.append(byte) } }
        line.append(quote)
      } else {
        line += cell.utf8
      }
      line.append(UInt8(ascii: ","))
    }
    return line.dropLast() + [0x0D, 0x0A]
  }
}
