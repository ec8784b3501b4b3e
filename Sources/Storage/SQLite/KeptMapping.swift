import CMarqueeSQLite

/// Keeps a reader's file mapped into memory from one commit to the next.
///
/// After each commit of another connection, SQLite unmaps the whole file in case its size has changed, and then takes a
/// page fault for each part that it reads again. This passes that call on only if the file has outgrown the mapping.
/// SQLite reads no page beyond the end of the database, so a mapping that is too long does no harm.
final class KeptMapping {
  /// The most bytes that SQLite will map.
  static let limit: Int64 = 2_147_418_112

  /// The file's `pMethods` points here: https://sqlite.org/c3ref/io_methods.html
  private struct Layer {
    var methods: sqlite3_io_methods
    let usual: UnsafePointer<sqlite3_io_methods>
  }

  private let layer: UnsafeMutablePointer<Layer>

  /// It must outlive the connection.
  init?(on connection: OpaquePointer) {
    var file: UnsafeMutablePointer<sqlite3_file>?
    guard sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK, let file,
      let usual = file.pointee.pMethods, usual.pointee.iVersion >= 3
    else { return nil }
    var methods = usual.pointee
    methods.xUnfetch = { file, offset, page in
      guard let usual = UnsafeRawPointer(file?.pointee.pMethods)?.load(as: Layer.self).usual else {
        return SQLITE_MISUSE
      }
      // Without a page, the call asks to unmap the file.
      if page == nil, KeptMapping.isWhollyMapped(file, by: usual.pointee) { return SQLITE_OK }
      return usual.pointee.xUnfetch(file, offset, page)
    }
    layer = .allocate(capacity: 1)
    layer.initialize(to: Layer(methods: methods, usual: usual))
    file.pointee.pMethods = UnsafeRawPointer(layer).assumingMemoryBound(to: sqlite3_io_methods.self)
  }

  deinit { layer.deallocate() }

  private static func isWhollyMapped(_ file: UnsafeMutablePointer<sqlite3_file>?, by methods: sqlite3_io_methods)
    -> Bool
  {
    var size: Int64 = 0
    var place: UnsafeMutableRawPointer?
    guard methods.xFileSize(file, &size) == SQLITE_OK, case let offset = min(size, limit) - 512, offset >= 0,
      methods.xFetch(file, offset, 1, &place) == SQLITE_OK, let place
    else { return false }
    return methods.xUnfetch(file, offset, place) == SQLITE_OK
  }
}
