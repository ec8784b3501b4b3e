import Glibc

/// Bytes that are written one after another. Once it is large, it reserves its memory in a budget.
///
/// It owns raw memory, because `Array.append` checks uniqueness and capacity on each byte, and because `realloc` can
/// grow a large block without copying it.
@usableFromInline
package struct ByteBuffer: ~Copyable {
  /// A smaller buffer is not counted. Only as many of them are being written as there are threads.
  private static let largestUncounted = 64 * 1024

  @usableFromInline var storage: UnsafeMutablePointer<UInt8>
  @usableFromInline var capacity: Int
  @usableFromInline package var count = 0
  private let budget: MemoryBudget?
  private var reservation: Reservation?
  /// Set once the buffer has outgrown its budget. Writing still works, so that the writer can stop where it suits.
  package private(set) var shortage: MemoryShortage?

  package init(capacity: Int, budget: MemoryBudget? = nil) {
    self.capacity = max(1, capacity)
    self.budget = budget
    storage = Self.reallocate(nil, to: self.capacity)
  }

  deinit { free(storage) }

  /// Whether its memory is reserved in a budget.
  var isCounted: Bool { reservation != nil }

  /// The bytes written so far. The pointer is valid until the next write.
  @inlinable package var contents: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: storage, count: count) }

  /// Where the next byte goes. Whoever writes there first calls `makeRoom`, and afterwards raises `count`.
  @inlinable package var end: UnsafeMutablePointer<UInt8> { storage + count }

  @inlinable @inline(__always)
  package mutating func makeRoom(for size: Int) {
    if count + size > capacity { grow(toHold: count + size) }
  }

  @inlinable
  package mutating func append(_ byte: UInt8) {
    makeRoom(for: 1)
    end.pointee = byte
    count &+= 1
  }

  @inlinable
  package mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
    guard let start = bytes.baseAddress else { return }
    makeRoom(for: bytes.count)
    end.update(from: start, count: bytes.count)
    count &+= bytes.count
  }

  @usableFromInline
  mutating func grow(toHold size: Int) {
    let step = capacity < 1 << 20 ? capacity : capacity / 8
    capacity = max(size, capacity + (shortage == nil ? step : Self.largestUncounted))
    if let budget, capacity > Self.largestUncounted, shortage == nil {
      reservation = reservation ?? Reservation(in: budget)
      do { try reservation?.resize(to: capacity) } catch { shortage = error }
    }
    storage = Self.reallocate(storage, to: capacity)
  }

  private static func reallocate(_ old: UnsafeMutablePointer<UInt8>?, to size: Int) -> UnsafeMutablePointer<UInt8> {
    // Like every other allocation in Swift, this one ends the process if the system has no memory left.
    guard let memory = realloc(old, size) else { abort() }
    return memory.assumingMemoryBound(to: UInt8.self)
  }
}
