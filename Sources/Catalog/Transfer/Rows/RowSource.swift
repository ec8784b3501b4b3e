import MarqueeJSON
import MarqueeModel

/// One row of a file. A cell of a CSV file or a sheet is a string.
struct Row {
  let line: Int
  /// By column. A short row lacks the last ones.
  var cells: [JSONValue]
  /// Set when the row cannot be trusted to line up with the columns.
  var flaw: (value: String, detail: String)?
  var unreadCells: [UnreadCell] = []
  /// Set if the rows come from several files.
  var file: String?
  var remarks: SourceRemarks?

  /// A spreadsheet's last row may sum the others: it has that word for a title, and nothing else but numbers.
  mutating func markIfTotal(labelColumn: Int, of resource: Resource) {
    guard let title = self[labelColumn].string, ["total", "totals", "grandtotal"].contains(title.headerKey),
      labelColumn == 0,
      cells.dropFirst().allSatisfy({ $0.string?.contains(where: \.isLetter) == false })
    else { return }
    flaw = (title, "The last row looks like a total, not a \(resource.singular).")
  }

  /// A row of one cell for a JSON value or an XML element. It has a flaw unless the value is a record.
  static func holding(_ value: JSONValue, at line: Int, label: String?) -> Row {
    if let reason = value[XMLRecords.flawKey]?.string { return Row(line: line, cells: [], flaw: ("", reason)) }
    let detail = "The row is not a JSON object. Write it as {\"\(label ?? "field")\": …}."
    return Row(line: line, cells: [value], flaw: value.object == nil ? (value.excerpt, detail) : nil)
  }

  subscript(column: Int) -> JSONValue { column < cells.count ? cells[column] : .null }
}

/// One pass over a file's rows. `TableRows` implements it for lines of cells, and `ObjectRows` for objects. A new
/// format usually only needs to feed one of those two.
protocol RowSource: AnyObject {
  /// The headers, or the keys that have been met so far.
  var columns: [String] { get }
  /// The number of the header's line, or `nil` if each row has keys of its own.
  var headerLine: Int? { get }
  /// Whether the reader of a known source makes the rows.
  var isFromSource: Bool { get }
  func role(ofColumn column: Int) -> ColumnRole
  func next() throws -> Row?
}

extension RowSource {
  var isFromSource: Bool { false }
  func role(ofColumn column: Int) -> ColumnRole { .unknown }
}

/// What is known of a column before its header is looked at.
enum ColumnRole {
  case certain(ImportField)
  /// Its source writes it, and it holds nothing that the catalog keeps.
  case unread
  case unknown
}

/// A line of a CSV file, or a row of a sheet.
struct Line {
  let number: Int
  var cells: [String]
  var isTerminated = true
  var unreadCells: [UnreadCell] = []
}
