import CMarqueeLinux
import Glibc

/// Bytes that are written one after another. Once it is large, it reserves its memory in a budget.
///
/// It owns raw memory, because `Array.append` checks uniqueness and capacity on each byte. A very large buffer is
/// mapped apart from the heap, so that it grows without being copied and its memory goes straight back to the system.
@usableFromInline
package struct ByteBuffer: ~Copyable {
  /// A smaller buffer is not counted. Only as many of them are being written as there are threads.
  private static let largestUncounted = 64 * 1024
  private static let largestOnHeap = 1 << 20

  @usableFromInline var storage: UnsafeMutablePointer<UInt8>
  @usableFromInline package private(set) var capacity: Int
  @usableFromInline package var count = 0
  private let budget: MemoryBudget?
  private var reservation: Reservation?
  /// Set once the buffer has outgrown its budget. Writing still works, so that the writer can stop where it suits.
  package private(set) var shortage: MemoryShortage?

  package init(capacity: Int, budget: MemoryBudget? = nil) {
    self.capacity = max(1, capacity)
    self.budget = budget
    storage = Self.allocate(self.capacity)
  }

  deinit {
    if capacity > Self.largestOnHeap { munmap(storage, capacity) } else { free(storage) }
  }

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

  @inlinable
  package mutating func append(_ bytes: [UInt8]) { bytes.withUnsafeBufferPointer { append($0) } }

  @inlinable
  package mutating func append(_ text: String) {
    var text = text
    text.withUTF8 { append($0) }
  }

  @inlinable
  package mutating func append(decimal value: Int) {
    if 0...9 ~= value { return append(UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: value)) }
    makeRoom(for: 20)
    if value < 0 { append(UInt8(ascii: "-")) }
    let start = end
    var rest = value.magnitude
    repeat {
      end.pointee = UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: rest % 10)
      count &+= 1
      rest /= 10
    } while rest > 0
    var digits = UnsafeMutableBufferPointer(start: start, count: end - start)
    digits.reverse()
  }

  @usableFromInline
  mutating func grow(toHold size: Int) {
    let oldCapacity = capacity
    let step = capacity < Self.largestOnHeap ? capacity : capacity / 8
    capacity = max(size, capacity + (shortage == nil ? step : Self.largestUncounted))
    if let budget, capacity > Self.largestUncounted, shortage == nil {
      reservation = reservation ?? Reservation(in: budget)
      do { try reservation?.resize(to: capacity) } catch { shortage = error }
    }
    guard oldCapacity <= Self.largestOnHeap else {
      storage = Self.checked(marquee_remap(storage, oldCapacity, capacity))
      return
    }
    let old = exchange(&storage, with: Self.allocate(capacity))
    storage.update(from: old, count: count)
    free(old)
  }

  private static func allocate(_ size: Int) -> UnsafeMutablePointer<UInt8> {
    guard size > largestOnHeap else { return checked(malloc(size)) }
    return checked(mmap(nil, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))
  }

  /// Like every other allocation in Swift, these end the process if the system has no memory left.
  private static func checked(_ memory: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<UInt8> {
    guard let memory, Int(bitPattern: memory) != -1 else { abort() }
    return memory.assumingMemoryBound(to: UInt8.self)
  }
}
