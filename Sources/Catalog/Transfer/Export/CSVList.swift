import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// A list as CSV (RFC 4180), safe to open in a spreadsheet and fit to import again.
package struct CSVList {
  private struct Column {
    let header: String
    let field: Field
    let place: Int

  }

  private let selection: Selection
  private var shape: Shape

  /// - Parameter selected: `nil` for all fields.
  package init(_ selection: Selection, fields selected: [Field]?) throws {
    self.selection = selection
    shape = Shape(selection.resource, fields: selected)
    // A record that a key points at is also named, so that the list can be merged into another catalog.
    for relationship in selection.resource.relationships where shape.includes.count < QueryLimits.joinedIncludes {
      guard let key = relationship.key, selected?.contains(key) ?? true, let label = relationship.target.labelField
      else { continue }
      try shape.include(relationship.name)
      try shape.adjust([relationship.name]) { $0.shape = Shape(relationship.target, fields: [label]) }
    }
  }

  package func write(from store: any CatalogReader, sort: Sort, to output: ([UInt8]) throws -> Void) throws {
    let layout = Layout(shape, through: selection.scope?.relationship.junction)
    let columns = columns(of: layout)
    try output(Self.line(columns.map(\.header)))
    try store.visitAll(in: selection, sort: sort, as: shape) { row, _ in
      try output(Self.line(try columns.map { Self.cell(try row.value(of: $0.field, at: $0.place), of: $0.field) }))
    }
  }

  /// The fields, the link's fields and the labels of related records.
  private func columns(of layout: Layout) -> [Column] {
    let resource = selection.resource
    var columns = layout.fields.map { Column(header: $0.name, field: $0, place: $1) }
    for (field, place) in layout.linkFields ?? [] {
      let isTaken = resource.field(named: field.name) != nil || resource.relationship(named: field.name) != nil

      columns.append(
        Column(header: isTaken ? "link.\(field.name)" : field.name, field: field, place: place))
    }
    for (place, source) in layout.sources.enumerated() where source.field != .id {
      guard case .related(let path) = source.place, let relationship = path.first else { continue }
      columns.append(Column(header: relationship.name, field: source.field, place: place))
    }
    return columns
  }

  private static func cell(_ value: Value, of field: Field) -> String {
    switch field.json(of: value) {
    case .null: ""
    case .string(let text): FormulaGuard.adding(to: text)
    case .array: FormulaGuard.adding(to: cell(of: value.list))
    case let other: other.text
    }
  }

  /// The entries are joined by `|`. A list that would not come back from that is written as a JSON array.
  private static func cell(of list: [String]) -> String {
    let joined = list.joined(separator: "|")
    return entries(in: joined) == list ? joined : JSONValue(list).text
  }

  static func entries(in cell: String) -> [String] {
    if cell.utf8.starts(with: "[\"".utf8), let elements = try? JSONParser.parse(cell).array {
      return elements.map { $0.string ?? $0.text }
    }
    return cell.isEmpty ? [] : cell.parts(separatedBy: "|")
  }

  /// Semicolons and tabs are quoted too, since some spreadsheets would start a cell, and perhaps a formula, there.
  static func line(_ cells: [String]) -> [UInt8] {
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
