import MarqueeText

/// What all the parts of one request share while it is read.
final class QueryContext {
  let tables: CopyTables
  /// The user that `me` stands for.
  let userID: Int?
  private var comparisonCount = 0

  init(tables: CopyTables, userID: Int?) {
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
