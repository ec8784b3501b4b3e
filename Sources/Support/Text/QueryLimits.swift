/// The limits of a query, which the server and a device's copy both keep.
package enum QueryLimits {
  package static let comparisons = 100
  package static let filterDepth = 16
  /// Relationships in one dotted path.
  package static let pathLength = 4
  package static let sortKeys = 4
  package static let includeDepth = 3
  /// The to-one includes of one record, and their fields together. They are one row of a query, and both engines limit
  /// the tables and columns of that.
  package static let joinedIncludes = 40
  package static let joinedFields = 1500
  package static let defaultPageSize = 20
  package static let pageSize = 1000
  package static let recordsInAnswer = 50_000
  package static let bytesInAnswer = 256 << 20
}
