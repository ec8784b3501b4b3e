import MarqueeJSON
import MarqueeModel

extension [Record] {
  /// The most records that a message names.
  static let namedInMessage = 5
  /// The most records that an error lists for programs.
  static let listedInError = 20

  /// Names the first few of `total` records.
  func listed(of total: Int) -> String {
    let named = prefix(Self.namedInMessage)
    return named.map(\.mention).joined(separator: ", ")
      + (total > named.count ? " and \(total - named.count) more" : "")
  }
}

extension JSONObject {
  /// The first few of the `total` records that an error is about.
  static func records(_ records: [Record], total: Int) -> JSONObject {
    let entries: [JSONValue] = records.prefix([Record].listedInError).map { record in
      var entry: JSONObject = ["resource": .string(record.resource.name), "id": JSONValue(record.id)]
      if let field = record.resource.labelField { entry[field.name] = JSONValue(record.label) }
      return .object(entry)
    }
    return ["records": .array(entries), "recordCount": JSONValue(total)]
  }
}

extension Resource {
  /// A number of records, followed by the first few of them if there are any to name.
  func counted(_ total: Int, naming records: [Record]) -> String {
    counted(total) + (records.isEmpty ? "" : ": \(records.listed(of: total))")
  }
}

extension [Field] {
  /// As in `'filmId' with 'medium'`.
  package var listedNames: String { map { "'\($0.name)'" }.joined(separator: " with ") }
}
