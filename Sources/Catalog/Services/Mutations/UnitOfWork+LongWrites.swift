import MarqueeModel

/// A writer whose changes to tables may block reads until its transaction ends, as on PostgreSQL. Its methods let a
/// long write avoid that.
package protocol TableLockingWriter: CatalogWriter {
  var tableChangesBlockReads: Bool { get }

  /// Commits the tables and columns that a schema adds, without storing the schema, so no reader knows of them yet. The
  /// writer can then store that schema without blocking reads. The transaction must not have written anything yet.
  func commitPendingTables(of schema: Schema) throws

  /// Makes the rest of the transaction work on private copies of the tables. It must then be rolled back.
  func useScratchTables() throws
}

extension UnitOfWork {
  /// Lets reads go on during a long write that begins with a schema change, such as an import with `keep`.
  /// - Parameter declare: Makes that schema change, and nothing else. It is run here only as a trial, and rolled back.
  package func prepareForLongWrite(isDryRun: Bool, declaring declare: (UnitOfWork) throws -> Void) throws {
    guard let writer = store as? any TableLockingWriter, writer.tableChangesBlockReads else { return }
    guard !isDryRun else { return try writer.useScratchTables() }
    do {
      let declared = try writer.tryOut {
        try declare(try UnitOfWork(writer, context: context, now: now))
        return writer.schema
      }
      try writer.commitPendingTables(of: declared)
    } catch let error as CatalogError where error.kind == .invalidBody {
      // Ignore the error here. The real write fails on the same fault at once, and can say where in its input it is.
    }
  }
}
