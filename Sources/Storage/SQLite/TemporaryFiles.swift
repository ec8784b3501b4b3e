import CMarqueeSQLite
import Foundation
import MarqueeServices
import Synchronization

/// Measures the temporary files in which one connection sorts and groups rows.
///
/// SQLite has no limit on them, and shows them only to its file system layer (https://sqlite.org/vfs.html). So each
/// connection has a layer of its own, which passes every call on to the usual one and notes how far each file reaches.
/// It fails no write, because SQLite would then roll back a whole group of writes. The connection interrupts the query.
final class TemporaryFiles {
  /// The size of the temporary files of all connections to one catalog.
  final class Total: Sendable {
    let limits: TemporaryFileLimits
    fileprivate let bytes = Atomic(0)

    init(limits: TemporaryFileLimits) { self.limits = limits }
  }

  /// Follows SQLite's own state of a measured file. The file's `pMethods` points here.
  private struct Measure {
    var methods: sqlite3_io_methods
    let usualMethods: UnsafePointer<sqlite3_io_methods>
    let owner: Unmanaged<TemporaryFiles>
    var size = 0
  }

  private struct Layer {
    var methods: sqlite3_vfs
    let usual: UnsafeMutablePointer<sqlite3_vfs>
    let owner: Unmanaged<TemporaryFiles>
  }

  /// The name under which a connection asks for this layer.
  let layerName = "marquee-\(UUID().uuidString)"
  /// Only the files that are opened while this is set are measured.
  var isMeasuring = false
  /// Why the running query must stop, if its files have grown past a limit.
  private(set) var violation: CatalogError?
  private let total: Total
  private var bytes = 0
  private let layer = UnsafeMutablePointer<Layer>.allocate(capacity: 1)

  init(countedIn total: Total) {
    self.total = total
    let usual: UnsafeMutablePointer<sqlite3_vfs> = sqlite3_vfs_find(nil)
    var methods = usual.pointee
    methods.zName = UnsafePointer(strdup(layerName))
    methods.szOsFile += Int32(MemoryLayout<Measure>.stride)
    methods.xOpen = { methods, name, file, flags, grantedFlags in
      guard let layer = UnsafeRawPointer(methods)?.load(as: Layer.self), let file else { return SQLITE_MISUSE }
      let status = layer.usual.pointee.xOpen(layer.usual, name, file, flags, grantedFlags)
      // A temporary file has no name. A statement's journal has none either, but belongs to a write.
      if status == SQLITE_OK, name == nil, flags & SQLITE_OPEN_SUBJOURNAL == 0 {
        layer.owner.takeUnretainedValue().startMeasuring(file)
      }
      return status
    }
    layer.initialize(to: Layer(methods: methods, usual: usual, owner: .passUnretained(self)))
    sqlite3_vfs_register(layerMethods, 0)
  }

  deinit {
    sqlite3_vfs_unregister(layerMethods)
    free(UnsafeMutablePointer(mutating: layer.pointee.methods.zName))
    layer.deallocate()
  }

  private var layerMethods: UnsafeMutablePointer<sqlite3_vfs> {
    UnsafeMutableRawPointer(layer).assumingMemoryBound(to: sqlite3_vfs.self)
  }

  private func startMeasuring(_ file: UnsafeMutablePointer<sqlite3_file>) {
    guard isMeasuring, let usualMethods = file.pointee.pMethods else { return }
    var methods = usualMethods.pointee
    // Later versions let SQLite extend and map a file without writing to it.
    methods.iVersion = 1
    methods.xWrite = { file, bytes, count, offset in
      guard let measure = TemporaryFiles.measure(of: file) else { return SQLITE_MISUSE }
      let growth = Int(offset) + Int(count) - measure.pointee.size
      if growth > 0 {
        measure.pointee.size += growth
        measure.pointee.owner.takeUnretainedValue().add(growth)
      }
      return measure.pointee.usualMethods.pointee.xWrite(file, bytes, count, offset)
    }
    methods.xClose = { file in
      guard let measure = TemporaryFiles.measure(of: file)?.pointee else { return SQLITE_MISUSE }
      measure.owner.takeUnretainedValue().remove(measure.size)
      return measure.usualMethods.pointee.xClose(file)
    }
    let place = UnsafeMutableRawPointer(file) + Int(layer.pointee.usual.pointee.szOsFile)
    place.initializeMemory(
      as: Measure.self, to: Measure(methods: methods, usualMethods: usualMethods, owner: .passUnretained(self)))
    file.pointee.pMethods = UnsafePointer(place.assumingMemoryBound(to: sqlite3_io_methods.self))
  }

  private static func measure(of file: UnsafeMutablePointer<sqlite3_file>?) -> UnsafeMutablePointer<Measure>? {
    UnsafeMutableRawPointer(mutating: file?.pointee.pMethods)?.assumingMemoryBound(to: Measure.self)
  }

  private func add(_ growth: Int) {
    bytes += growth
    let totalBytes = total.bytes.add(growth, ordering: .relaxed).newValue
    if bytes > total.limits.oneQuery {
      violation = total.limits.queryTooLarge
    } else if totalBytes > total.limits.allQueries {
      violation = total.limits.takenByOthers
    }
  }

  private func remove(_ size: Int) {
    bytes -= size
    total.bytes.subtract(size, ordering: .relaxed)
    violation = nil
  }
}
