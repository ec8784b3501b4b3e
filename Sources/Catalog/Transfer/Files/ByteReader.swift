import MarqueeGzip
import MarqueeServices

/// One pass over a file's bytes, decompressed if they are gzipped.
final class ByteReader {
  private let file: ImportFile
  private let limit: Int
  private let decoder: GzipDecoder?
  private var offset = 0
  private var count = 0

  init(_ file: ImportFile, limit: Int) throws {
    self.file = try file.opened()
    self.limit = limit
    decoder = try self.file.piece(at: 0, count: 2).starts(with: GzipDecoder.magic) ? GzipDecoder() : nil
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
    guard max(count, offset) <= limit else { throw CatalogError.fileTooLarge(limit: limit) }
    return piece
  }

  private func stored() throws -> [UInt8] {
    let piece = try file.piece(at: offset)
    offset += piece.count
    return piece
  }
}
