import MarqueeServices

/// What a cell of a sheet holds.
enum SheetCell: Equatable {
  case text(String)
  /// An error such as `#REF!`.
  case error(String)
  /// A formula whose result is not stored, as when a program wrote it.
  case uncalculated

  static let empty = SheetCell.text("")
}

/// Gathers the cells of one row of a sheet, from left to right, within the limits on a row.
struct SheetRow {
  private(set) var line: Line
  /// The bytes of all its texts.
  private(set) var size = 0

  init(number: Int) { line = Line(number: number, cells: []) }

  /// - Parameter count: How many columns the cell fills, from `column` on.
  mutating func add(_ cell: SheetCell, at column: Int, count: Int = 1) throws {
    guard cell != .empty else { return }
    guard column + count <= Sheet.columnLimit else { throw CatalogError.overlongSheetRow(line.number) }
    guard column >= line.cells.count else {
      throw CatalogError.damagedWorkbook("the cells of row \(line.number) are out of order")
    }
    line.cells += repeatElement("", count: column - line.cells.count)
    for column in column..<column + count {
      switch cell {
      case .text(let text):
        size += text.utf8.count
        line.cells.append(text)
      case .error(let error): addUnread(UnreadCell(column: column, value: error.shownPart, cause: .error))
      case .uncalculated: addUnread(UnreadCell(column: column, value: "", cause: .uncalculated))
      }
    }
    guard size <= CSVReader.rowLimit else { throw CatalogError.overlongSheetRow(line.number) }
  }

  private mutating func addUnread(_ cell: UnreadCell) {
    size += cell.value.utf8.count
    line.cells.append("")
    line.unreadCells.append(cell)
  }
}
