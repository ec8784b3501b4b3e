import CMarqueeDeflate
import MarqueeBudgets

extension Bytes {
  /// Compresses with libdeflate, which is quicker than zlib but cannot work a piece at a time.
  ///
  /// It throws if the budget has no room for the longest possible result, which is a little longer than these bytes.
  package func gzipped(budget: MemoryBudget) throws -> Bytes {
    guard let compressor = libdeflate_alloc_compressor(1) else {
      throw GzipError(description: "libdeflate could not start")
    }
    defer { libdeflate_free_compressor(compressor) }
    var room = ByteBuffer(capacity: 0, budget: budget)
    room.makeRoom(for: libdeflate_gzip_compress_bound(compressor, count))
    if let shortage = room.shortage { throw shortage }
    room.count = withBuffer { libdeflate_gzip_compress(compressor, $0.baseAddress, $0.count, room.end, room.capacity) }
    // A slow client holds the result for long, so that must not keep the spare room.
    var result = ByteBuffer(capacity: 0, budget: budget)
    result.append(room.contents)
    return try Bytes(result)
  }
}
