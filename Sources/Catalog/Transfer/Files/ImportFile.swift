import Foundation
import MarqueeBudgets
import MarqueeServices

/// A file to import, which can be read several times over. What comes from a pipe is kept in a temporary file.
///
/// Unchecked because one thread uses it at a time: first to survey it, then to import it.
package final class ImportFile: @unchecked Sendable {
  private enum Storage {
    case bytes([UInt8])
    /// The file's bytes start at an offset.
    case open(FileHandle, start: Int)
    /// It is opened for each pass, since a folder may have more files than can be open at once.
    case closed(path: String)
    case pipe(FileHandle, Spool)
  }

  static let pieceSize = 128 * 1024

  private var storage: Storage
  /// Of a pipe, as much as has been read.
  private(set) var size: Int

  package init(bytes: [UInt8]) {
    storage = .bytes(bytes)
    size = bytes.count
  }
  init(path: String, size: Int) {
    storage = .closed(path: path)
    self.size = size
  }
  init(_ handle: FileHandle, range: Range<Int>) {
    storage = .open(handle, start: range.lowerBound)
    size = range.count
  }

  package init(_ handle: FileHandle) throws {
    var status = stat()
    let isRegular = fstat(handle.fileDescriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    storage = isRegular ? .open(handle, start: 0) : .pipe(handle, try Spool(in: NSTemporaryDirectory()))
    size = isRegular ? status.st_size : 0
  }

  /// The same file, ready for many reads.
  func opened() throws -> ImportFile {
    guard case .closed(let path) = storage else { return self }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else {
      throw CatalogError.brokenFile("It cannot be opened: \(String(cString: strerror(errno))). Check its permissions.")
    }
    return ImportFile(FileHandle(fileDescriptor: descriptor, closeOnDealloc: true), range: 0..<size)
  }

  /// No bytes at the end.
  func piece(at offset: Int, count: Int = pieceSize) throws -> [UInt8] {
    switch storage {
    case .bytes(let bytes): return Array(bytes.dropFirst(offset).prefix(count))
    case .closed: return try opened().piece(at: offset, count: count)
    case .open(let handle, let start): return try Self.read(min(count, size - offset), at: start + offset, from: handle)
    case .pipe(let pipe, let spool):
      while size < offset + count {
        guard let more = try pipe.read(upToCount: Self.pieceSize), !more.isEmpty else {
          storage = .open(spool.handle, start: 0)
          break
        }
        try spool.append(Array(more))
        size = spool.size
      }
      return try Self.read(min(count, size - offset), at: offset, from: spool.handle)
    }
  }

  fileprivate static func read(_ wanted: Int, at offset: Int, from handle: FileHandle) throws -> [UInt8] {
    guard wanted > 0 else { return [] }
    return try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
      let result = pread(handle.fileDescriptor, buffer.baseAddress, wanted, offset)
      guard result >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
      count = result
    }
  }
}

/// A temporary file without a name, which holds what comes from a pipe or out of an archive.
final class Spool {
  let handle: FileHandle
  private(set) var size = 0

  init(in folder: String) throws { handle = try .nameless(in: folder) }

  func append(_ bytes: [UInt8]) throws {
    guard (try? handle.write(contentsOf: bytes)) != nil else { throw CatalogError.storageFull }
    size += bytes.count
  }

  func bytes(in range: Range<Int>) throws -> [UInt8] {
    try ImportFile.read(range.count, at: range.lowerBound, from: handle)
  }
}
