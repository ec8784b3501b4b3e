/// The changesets and their changes. The changes have stable names, as they are stored.
package protocol HistoryReader: AnyObject {
  func changeset(_ id: Int) throws -> Changeset?
  /// Newest first. With a filter, only the changesets that changed such a record.
  func changesets(before id: Int, matching filter: ChangeFilter, limit: Int) throws -> [Changeset]
  /// Visits what each later changeset has removed from the schema or converted, oldest first.
  func forEachRetiredParts(after changeset: Int, _ visit: (_ changeset: Int, RetiredParts) throws -> Void) throws
  /// Stops at `limit` changes. It is cut short after the change with which their texts reach `byteLimit`.
  func changes(
    in log: Change.Log, at seqs: Range<Int>, matching filter: ChangeFilter, newestFirst: Bool, limit: Int,
    byteLimit: Int
  ) throws -> (changes: [Change], isCutShort: Bool)
  /// Visits the later changes in both logs to the records of any resource that have these ids.
  func forEachChange(afterChangeset changeset: Int, toRecords ids: [Int], _ visit: (Change) throws -> Void) throws
  /// Visits the `deleted` entries of the duplicates that later changesets merged into such records.
  func forEachMerge(afterChangeset changeset: Int, intoRecords ids: [Int], _ visit: (Change) throws -> Void) throws
}
