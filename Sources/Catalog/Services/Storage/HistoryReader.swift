/// The changesets and their changes.
package protocol HistoryReader: AnyObject {
  func changeset(_ id: Int) throws -> Changeset?
  /// Newest first. With names or an id, only those that changed such a record.
  func changesets(before id: Int, resourceNames: [String]?, recordID: Int?, limit: Int) throws -> [Changeset]
  /// Those of the later changesets that have one, oldest first.
  func renamings(after changeset: Int) throws -> [(changeset: Int, text: String)]
  /// Stops at `limit` changes, or after the one with which their texts reach `byteLimit`.
  func changes(in log: Change.Log, at seqs: Range<Int>, newestFirst: Bool, limit: Int, byteLimit: Int) throws
    -> [Change]
  /// Visits the later changes in both logs to the records of any resource that have these ids.
  func forEachChange(afterChangeset changeset: Int, toRecords ids: [Int], _ visit: (Change) throws -> Void) throws
}
