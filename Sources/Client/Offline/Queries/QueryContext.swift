import MarqueeText

/// What all the parts of one request share while it is read.
final class QueryContext {
  let tables: CopyTables
  /// The user that `me` stands for.
  let userID: Int?
  /// Gives the id that a record which was created offline has now.
  let currentID: (_ localID: Int) throws -> Int
  private var comparisonCount = 0

  init(tables: CopyTables, userID: Int?, currentID: @escaping (Int) throws -> Int) {
    self.currentID = currentID
    self.tables = tables
    self.userID = userID
  }

  func countComparison() throws {
    comparisonCount += 1
    guard comparisonCount <= QueryLimits.comparisons else {
      throw InvalidValue("takes the request over the limit of \(QueryLimits.comparisons) comparisons; split it up")
    }
  }
}
