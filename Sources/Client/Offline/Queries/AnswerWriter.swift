import MarqueeClient
import MarqueeText

/// Reads records and pages with their includes, and makes the JSON of one answer.
struct AnswerWriter {
  private let database: Database
  private var recordCount = 0

  init(database: Database) { self.database = database }

  /// Returns `nil` if there is no such record.
  mutating func record(_ storedID: StoredValue, as shape: RecordShape) throws -> [String: JSON]? {
    guard let row = try database.rows(SQL(raw: shape.select.text, values: [storedID])).first, let id = row[0].integer
    else { return nil }
    try countRecord()
    var members = try shape.fields.members(from: row.dropFirst())
    for include in shape.includes {
      switch include {
      case .page(let step, let query):
        members[step.relationship.name] = try page(of: query, parentID: StoredID.id(id), isIncluded: true)
      case .record(let step, let inner):
        // Unsent writes can give a one-to-one relationship a second target, so the order decides.
        let rows: SQL = "\(step.source.name) a\(step.join(from: "a", as: "b"))"
        let targetID = try database.value("SELECT b.id FROM \(rows) WHERE a.id = \(id) ORDER BY b.id LIMIT 1")
        members[step.relationship.name] = try record(targetID, as: inner).map(JSON.object) ?? .null
      }
    }
    return members
  }

  mutating func page(of query: ListQuery, parentID: Int?, isIncluded: Bool = false) throws -> JSON {
    let (entries, next) = try query.page(parentID: parentID, in: database)
    let linkFields = query.selection.step?.links?.fields
    let records = try entries.compactMap { entry in
      var record = try record(entry.storedID, as: query.shape)
      if let linkFields { record?["link"] = .object(try linkFields.members(from: entry.link)) }
      return record.map(JSON.object)
    }
    var page: [String: JSON] = ["data": .array(records), "next": next.map(JSON.string) ?? .null]
    if isIncluded || query.wantsTotal {
      let holdsEveryMatch = query.startsAtFirstMatch && next == nil
      page["total"] = .integer(holdsEveryMatch ? records.count : try query.count(parentID: parentID, in: database))
    }
    if isIncluded, query.selection.isFiltered { page["filtered"] = .bool(true) }
    return .object(page)
  }

  private mutating func countRecord() throws {
    recordCount += 1
    guard recordCount <= QueryLimits.recordsInAnswer else {
      throw Problem(
        code: .tooManyRecords, status: 400,
        description: "The answer would pass the limit of \(QueryLimits.recordsInAnswer) records. Ask for smaller pages."
      )
    }
  }
}
