import Foundation
import MarqueeClient
import MarqueeText

/// Answers the client's `GET` requests from the copy, with the JSON that the server would give.
///
///     let reader = CopyReader(tables, userID: 2)
///     let page = try reader.answer(path: "/v1/viewings", parameters: ["filter": "userId = me", "include": "film"])
///
/// It takes what typed queries send: expressions in `filter`, and not parameters such as `releaseYear.gte`.
struct CopyReader {
  private let tables: CopyTables
  private let userID: Int?
  private let currentID: (Int) throws -> Int

  /// - Parameters:
  ///   - userID: The user that `me` stands for.
  ///   - currentID: Gives the id that a record which was created offline has now.
  init(_ tables: CopyTables, userID: Int?, currentID: @escaping (_ localID: Int) throws -> Int = { $0 }) {
    self.currentID = currentID
    self.tables = tables
    self.userID = userID
  }

  /// Throws a `Problem` for a request that the server would refuse, or that needs more than the copy holds.
  func answer(path: String, parameters: Parameters) throws -> Data {
    try tables.database.defineTextFunctions()
    return try JSON.data(of: try json(at: path, parameters: parameters.withSeed))
  }

  private func json(at path: String, parameters: Parameters) throws -> JSON {
    let segments = path.parts(separatedBy: "/")
    guard segments.starts(with: ["", "v1"]), (3...5).contains(segments.count) else { throw Problem.needsServer(path) }
    let table = try tables.queriedTable(named: segments[2])
    let context = QueryContext(tables: tables, userID: userID, currentID: currentID)
    var writer = AnswerWriter(database: tables.database)
    if segments.count == 3 { return try writer.page(of: try ListQuery(table, parameters, in: context), parentID: nil) }
    if segments[3...] == ["stats"] { return try StatisticsQuery(table, parameters, in: context).answer() }
    guard let id = Int(segments[3]) else { throw Problem.needsServer(path) }
    if segments.count == 4 {
      let shape = try RecordShape(table, only: parameters, in: context)
      guard let record = try writer.record(StoredID.value(id), as: shape) else { throw Problem.missing(id, in: table) }
      return .object(record)
    }
    guard let relationship = table.resource.relationship(named: segments[4]), relationship.toMany else {
      throw Problem.needsServer(path)
    }
    let step = try Step(relationship, from: table, in: tables)
    let query = try ListQuery(step.target, through: step, parameters, in: context)
    guard try tables.database.value("SELECT 1 FROM \(table.name) WHERE id = \(StoredID.value(id))") != .null else {
      throw Problem.missing(id, in: table)
    }
    return try writer.page(of: query, parentID: id)
  }
}

extension CopyTables {
  /// Parts and users can be reached only through other records.
  fileprivate func queriedTable(named name: String) throws -> RecordTable {
    guard let table = try? table(of: name), table.resource.held != .part, name != CopySchema.users else {
      throw Problem.notInCopy(
        "The copy does not hold \(name.quoted). If that is a resource, add it to those that are synced. Otherwise ask the server."
      )
    }
    return table
  }
}
