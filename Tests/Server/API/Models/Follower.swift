import MarqueeJSON
import Testing

/// A copy of a catalog that is kept up to date through the change feed alone, with each record's version.
struct Follower {
  private var contents = Contents()
  private var versions: [Contents.Key: Int] = [:]
  private var position = 0
  /// The actions of the entries that the last call of `catchUp` found.
  private(set) var lastActions: [String] = []

  /// Replays the new entries, and requires that the copy is then the same as the catalog. Returns what that holds.
  mutating func catchUp(with catalog: TestCatalog, schema: SchemaSketch, _ comment: Comment) throws -> Contents {
    let (stored, storedVersions) = try Contents.read(from: catalog, schema: schema, comment)
    let changes = catalog.walk("/v1/changes?after=\(position)")
    position = changes.last?["seq"]?.integer ?? position
    lastActions = changes.compactMap { $0["action"]?.string }
    if lastActions.contains("imported") {
      contents = stored
      versions = storedVersions
      return stored
    }
    for change in changes where !["schemaChanged", "dismissed", "undismissed"].contains(change["action"]) {
      let record = try contents.replay(change, schema: schema)
      // The links of a deleted record may be removed after it, and then have no version.
      versions[record] = contents.records[record] == nil ? nil : change["version"]?.integer
    }
    try #require(contents.differences(from: stored) == [], comment)
    try #require(storedVersions.filter { versions[$0.key] != $0.value } == [:], comment)
    return stored
  }
}
