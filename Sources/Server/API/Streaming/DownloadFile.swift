import Foundation
import MarqueeBudgets
import MarqueeServices

/// A temporary file that takes the rest of a download, so that the download can end its snapshot before its client has
/// caught up.
final class DownloadFile {
  private static let sizeLimit = TemporaryFileLimits().oneQuery

  private let file: FileHandle
  private var size = 0

  init(in folder: String) throws {
    do { file = try .nameless(in: folder) } catch { throw Self.failure("no temporary file could be made in \(folder)") }
  }

  func append(_ bytes: [UInt8]) throws {
    size += bytes.count
    guard size <= Self.sizeLimit else {
      throw Self.failure("the rest would pass the limit of \(Self.sizeLimit >> 20) MiB for a temporary file")
    }
    guard (try? file.write(contentsOf: bytes)) != nil else {
      throw Self.failure("the disk had no room for its temporary file")
    }
  }

  func forEachPiece(_ visit: ([UInt8]) throws -> Void) throws {
    try file.seek(toOffset: 0)
    while let piece = try file.read(upToCount: 1 << 16), !piece.isEmpty { try visit(Array(piece)) }
  }

  /// The download's head has been sent, so only the log shows this.
  private static func failure(_ reason: String) -> CatalogError {
    CatalogError(.busy, "Its client was behind while a schema change waited for it, and \(reason).")
  }
}
