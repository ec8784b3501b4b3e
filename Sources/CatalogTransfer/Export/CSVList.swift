import Catalog
import CatalogModel
import JSON

/// A list as CSV (RFC 4180), safe to open in a spreadsheet and fit to import again.
package struct CSVList {
  private let selection: Selection
  private var shape: Shape

  /// - Parameter selected: `nil` for all fields.
  package init(_ selection: Selection, fields selected: [Field]?) throws {
    self.selection = selection
    shape = Shape(selection.resource, fields: selected)
    // A record that a key points at is also named, so that the list can be merged into another catalog.
    for relationship in selection.resource.relationships {
      guard let key = relationship.key, selected?.contains(key) ?? true, let label = relationship.target.labelField
      else { continue }
      try shape.include(relationship.name)
      try shape.adjust([relationship.name]) { $0.shape = Shape(relationship.target, fields: [label]) }
    }
  }

  package func write(from store: any CatalogReader, sort: Sort, to output: ([UInt8]) throws -> Void) throws {
    let layout = Layout(shape, through: selection.scope?.relationship.junction)
    let own = layout.fields + (layout.linkFields ?? [])
    let labels = layout.sources.enumerated().filter { $1.place != .own && $1.place != .link && $1.field != .id }
    let columns = own + labels.map { (field: $1.field, column: $0) }
    try output(Self.line(own.map(\.field.name) + shape.includes.map(\.relationship.name)))
    try store.visitAll(in: selection, sort: sort, as: shape) { row, _ in
      try output(Self.line(try columns.map { Self.cell(try row.value(of: $0, at: $1), of: $0) }))
    }
  }

  private static func cell(_ value: Value, of field: Field) -> String {
    switch value {
    case .null: ""
    case .integer(let number) where field.kind == .boolean: String(number != 0)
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
