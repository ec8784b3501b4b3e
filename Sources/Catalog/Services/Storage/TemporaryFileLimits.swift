/// How many bytes of temporary files a database may write to sort and group the rows of requests.
package struct TemporaryFileLimits: Sendable {
  package let oneQuery: Int
  /// PostgreSQL has no such limit, so this holds only for SQLite.
  package let allQueries: Int

  package init(oneQuery: Int = 1 << 30, allQueries: Int = 2 << 30) {
    self.oneQuery = oneQuery
    self.allQueries = allQueries
  }

  package var queryTooLarge: CatalogError {
    CatalogError(
      .tooManyRecords,
      "The query would pass the limit of \(oneQuery >> 20) MiB of temporary files. "
        + "Narrow the filter, or group or sort by fewer keys.")
  }

  package var takenByOthers: CatalogError {
    CatalogError(
      .busy,
      "The queries under way have reached their shared limit of \(allQueries >> 20) MiB of temporary files. "
        + "Nothing was stored. Try again shortly.")
  }
}
