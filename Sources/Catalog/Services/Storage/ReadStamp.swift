/// Which tables a read has used, and which commits had last written them in its snapshot. While no other commit has
/// written one of them, the same read gives the same result.
///
///     let (total, stamp) = try reader.stamping { try reader.count(Selection(films)) }
///     try laterReader.isCurrent(stamp)  // True after a new rating, and false after a new film.
package struct ReadStamp: Sendable {
  package let tables: [String]
  /// The sum of the marks that those commits have left.
  package let sum: Int

  package init(tables: [String], sum: Int) {
    self.tables = tables
    self.sum = sum
  }
}
