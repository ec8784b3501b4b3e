import Catalog
import Foundation
import Gzip

/// A file to import, which can be read several times over. What comes from a pipe is kept in a temporary file.
///
/// Unchecked because one thread uses it at a time: first to survey it, then to import it.
package final class ImportFile: @unchecked Sendable {
  static let pieceSize = 128 * 1024

  private var storage: FileHandle?
  private var bytes: [UInt8] = []
  private var pipe: FileHandle?
  private(set) var size: Int

  package init(bytes: [UInt8]) { (self.bytes, size) = (bytes, bytes.count) }

  package init(_ handle: FileHandle, temporaryFolder: String = NSTemporaryDirectory()) throws {
    var status = stat()
    guard fstat(handle.fileDescriptor, &status) != 0 || status.st_mode & S_IFMT != S_IFREG else {
      (storage, size) = (handle, status.st_size)
      return
    }
    var name = Array("\(temporaryFolder)/.marquee-import-XXXXXX".utf8CString)
    let descriptor = mkstemp(&name)
    guard descriptor >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    unlink(name)
    (storage, pipe, size) = (FileHandle(fileDescriptor: descriptor, closeOnDealloc: true), handle, 0)
  }

  /// No bytes at the end.
  func piece(at offset: Int) throws -> [UInt8] {
    guard let storage else { return Array(bytes.dropFirst(offset).prefix(Self.pieceSize)) }
    if offset >= size, let pipe {
      let more = try pipe.read(upToCount: Self.pieceSize) ?? Data()
      if more.isEmpty { self.pipe = nil }
      guard (try? storage.write(contentsOf: more)) != nil else { throw CatalogError.storageFull }
      size += more.count
    }
    return try [UInt8](unsafeUninitializedCapacity: Self.pieceSize) { buffer, count in
      let result = pread(storage.fileDescriptor, buffer.baseAddress, Self.pieceSize, offset)
      guard result >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
      count = result
    }
  }
}

/// One pass over a file's bytes, decompressed if they are gzipped.
final class ByteReader {
  private let file: ImportFile
  private let limit: Int
  private let decoder: GzipDecoder?
  private var offset = 0
  private var count = 0

  init(_ file: ImportFile, limit: Int) throws {
    self.file = file
    self.limit = limit
    decoder = try file.piece(at: 0).starts(with: GzipDecoder.magic) ? GzipDecoder() : nil
  }

  /// Deflate packs at most 1,032 bytes into one.
  var mayPassLimit: Bool { decoder != nil && file.size > limit / 1032 }

  /// No bytes at the end.
  func next() throws -> [UInt8] {
    let piece: [UInt8]
    do {
      piece = try decoder?.next(limit: ImportFile.pieceSize, refill: stored) ?? stored()
    } catch let error as GzipError {
      throw CatalogError.brokenFile("The gzip data \(error). Compress or download the file again.")
    }
    count += piece.count
    guard max(count, offset) <= limit else {
      throw CatalogError(
        .bodyTooLarge, "The file holds more than the limit of \(limit) bytes. Split it, or raise --max-import.")
    }
    return piece
  }

  private func stored() throws -> [UInt8] {
    let piece = try file.piece(at: offset)
    offset += piece.count
    return piece
  }
}

extension CatalogError {
  static func brokenFile(_ detail: String, line: Int? = nil) -> CatalogError {
    guard let line else { return CatalogError(.invalidImport, detail) }
    return CatalogError(.invalidImport, "Line \(line): \(detail)", facts: ["line": .init(line)])
  }
}
