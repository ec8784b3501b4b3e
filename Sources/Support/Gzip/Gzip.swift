import CMarqueeZlib

package struct GzipError: Error, CustomStringConvertible {
  package let description: String
}

/// A zlib stream, kept at one address because zlib points back at it.
private final class Stream {
  /// Asks zlib for its largest window, in a gzip wrapper.
  static let gzipWindow: Int32 = 15 + 16
  static let size = Int32(MemoryLayout<z_stream>.size)

  let state = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)

  init() { state.initialize(to: z_stream()) }

  deinit { state.deallocate() }

  /// Calls zlib once, with room for `limit` bytes. What it consumes is removed from `input`.
  func step(_ input: inout ArraySlice<UInt8>, limit: Int, _ call: (z_streamp) -> Int32) -> (
    output: [UInt8], status: Int32
  ) {
    var status = Z_OK
    let offered = input.prefix(1 << 30)
    let output = [UInt8](unsafeUninitializedCapacity: limit) { buffer, count in
      offered.withUnsafeBufferPointer {
        state.pointee.next_in = UnsafeMutablePointer(mutating: $0.baseAddress)
        state.pointee.avail_in = uInt($0.count)
        state.pointee.next_out = buffer.baseAddress
        state.pointee.avail_out = uInt(limit)
        status = call(state)
      }
      count = limit - Int(state.pointee.avail_out)
    }
    input.removeFirst(offered.count - Int(state.pointee.avail_in))
    return (output, status)
  }
}

package final class GzipEncoder {
  private let stream = Stream()

  /// The fastest level: on JSON the others gain little for their time.
  package init() throws(GzipError) {
    guard
      deflateInit2_(stream.state, 1, Z_DEFLATED, Stream.gzipWindow, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, Stream.size)
        == Z_OK
    else { throw GzipError(description: "zlib could not start") }
  }

  deinit { deflateEnd(stream.state) }

  /// May return nothing until the last piece.
  package func encode(_ bytes: [UInt8], isLast: Bool) -> [UInt8] {
    let limit = 32 * 1024
    var input = bytes[...]
    var encoded: [UInt8] = []
    while true {
      let output = stream.step(&input, limit: limit) { deflate($0, isLast ? Z_FINISH : Z_NO_FLUSH) }.output
      encoded += output
      if output.count < limit, input.isEmpty { return encoded }
    }
  }
}

/// Expands a gzip file a piece at a time, so that a small file cannot fill the memory.
package final class GzipDecoder {
  package static let magic: [UInt8] = [0x1F, 0x8B]

  private let stream = Stream()
  private var input: ArraySlice<UInt8> = []
  private var isBetweenMembers = false

  package init() throws(GzipError) {
    guard inflateInit2_(stream.state, Stream.gzipWindow, ZLIB_VERSION, Stream.size) == Z_OK else {
      throw GzipError(description: "zlib could not start")
    }
  }

  deinit { inflateEnd(stream.state) }

  /// The next piece, or none at the end.
  /// - Parameter refill: Gives more of the file, or nothing at its end.
  package func next(limit: Int, refill: () throws -> [UInt8]) throws -> [UInt8] {
    while true {
      if input.isEmpty { input = try refill()[...] }
      let hasEnded = input.isEmpty
      if isBetweenMembers {
        if hasEnded { return [] }
        // Files may be joined end to end (RFC 1952, 2.2), and padded with zeros.
        input = input.drop { $0 == 0 }
        if input.isEmpty { continue }
        inflateReset(stream.state)
      }
      let (output, status) = stream.step(&input, limit: limit) { inflate($0, Z_NO_FLUSH) }
      guard [Z_OK, Z_STREAM_END, Z_BUF_ERROR].contains(status) else { throw GzipError(description: "is damaged") }
      isBetweenMembers = status == Z_STREAM_END
      if !output.isEmpty { return output }
      if hasEnded, !isBetweenMembers { throw GzipError(description: "is cut off") }
    }
  }
}
