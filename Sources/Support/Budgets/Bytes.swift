/// A finished buffer, which can be passed between threads and sent without being copied.
///
/// Unchecked because the buffer is never written again.
package final class Bytes: @unchecked Sendable {
  package static let empty = Bytes([])

  private let buffer: ByteBuffer
  /// Whether its memory is reserved in a budget.
  package let isAccountedFor: Bool

  /// Throws if the buffer has outgrown its budget.
  package init(_ buffer: consuming ByteBuffer) throws(MemoryShortage) {
    if let shortage = buffer.shortage { throw shortage }
    isAccountedFor = buffer.isCounted
    self.buffer = buffer
  }

  package init(withoutBudget buffer: consuming ByteBuffer) {
    self.buffer = buffer
    isAccountedFor = false
  }

  package convenience init(_ bytes: [UInt8]) {
    var buffer = ByteBuffer(capacity: bytes.count)
    buffer.append(bytes)
    self.init(withoutBudget: buffer)
  }

  /// The same bytes without spare room, and outside any budget.
  package func copy() -> Bytes {
    var copy = ByteBuffer(capacity: count)
    withBuffer { copy.append($0) }
    return Bytes(withoutBudget: copy)
  }

  package var count: Int { buffer.count }
  package var isEmpty: Bool { count == 0 }
  package var text: String { withBuffer { String(decoding: $0, as: UTF8.self) } }
  package var array: [UInt8] { withBuffer(Array.init) }

  package func withBuffer<Result, Failure>(_ body: (UnsafeBufferPointer<UInt8>) throws(Failure) -> Result)
    throws(Failure) -> Result
  {
    defer { withExtendedLifetime(self) {} }
    return try body(buffer.contents)
  }
}
