import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The rows of a personal import that were not stored for lack of their work. Each describes that work by the names of
/// its fields, so that staff can import the list as it is.
struct UnmatchedRows {
  static let limit = 10_000

  private(set) var listed: [JSONValue] = []
  private(set) var count = 0

  /// - Parameter seriesKey: The key of the episode's series, if that is missing too.
  mutating func add(
    line: Int, file: String?, about work: WorkFinder.Missing, reason: String, series: Draft?, seriesKey: String?
  ) {
    count += 1
    guard listed.count < Self.limit else { return }
    var object: JSONObject = ["line": JSONValue(line)]
    if let file { object["file"] = .string(file) }
    for member in Self.description(of: work.row.record).members { object[member.key] = member.value }
    if let series { object["series"] = .object(Self.description(of: series)) }
    object["key"] = .string(work.key)
    if let seriesKey { object["seriesKey"] = .string(seriesKey) }
    object["detail"] = .string(reason)
    object["candidates"] = .array(
      work.candidates.map { record in
        var draft = Draft(record.resource)
        draft.values = Assignments(record.resource.writableFields.map { ($0, record[$0]) })
        return .object(
          JSONObject([("id", JSONValue(record.id))] + Self.description(of: draft).members.map { ($0.key, $0.value) }))
      })
    listed.append(.object(object))
  }

  static func description(of draft: Draft) -> JSONObject {
    let resource = draft.resource
    var object: JSONObject = [:]
    for field in [resource.labelField].compactMap({ $0 }) + resource.matchRule.identifyingFields
      + [resource.matchRule.maker].compactMap({ $0 }) where !field.holdsID
    {
      if let value = draft.given(field) { object[field.name] = field.json(of: value) }
    }
    return object
  }
}
