import Foundation
import MarqueeBudgets
import MarqueeHTTP

/// A request body as it arrives.
final class IncomingBody {
  private let memory: Reservation
  private let limit: Int
  /// How many bytes it holds at most once it is whole.
  private var keptLimit: Int
  private var size = 0
  private var buffer = ByteBuffer(capacity: 0)
  /// How many bytes the budget has been charged for.
  private var reservedSize = 0
  private(set) var spool: FileHandle?

  init(framing: BodyFraming, intake: Intake, limit: Int, memory: Reservation) throws(Refusal) {
    self.memory = memory
    self.limit = if case .spool(_, let limit) = intake { limit } else { limit }
    keptLimit = if case .keepStart(let count) = intake { count } else { limit }
    if case .length(let count) = framing {
      try check(size: count)
      keptLimit = min(keptLimit, count)
      if case .buffer = intake { try reserve(count) }
    }
    guard case .spool(let folder, _) = intake else { return }
    do { spool = try .nameless(in: folder) } catch { throw Self.noRoom }
  }

  private static var noRoom: Refusal {
    Refusal(.storageFull, "The server has no room for the upload. Nothing was stored. Try again once there is.")
  }

  func append(_ more: ArraySlice<UInt8>) throws(Refusal) {
    size += more.count
    try check(size: size)
    if let spool {
      guard more.withUnsafeBytes({ write(spool.fileDescriptor, $0.baseAddress, $0.count) }) == more.count else {
        throw Self.noRoom
      }
      return
    }
    let kept = more.prefix(keptLimit - buffer.count)
    if buffer.count + kept.count > reservedSize { try reserve(min(keptLimit, (buffer.count + kept.count) * 2)) }
    kept.withUnsafeBufferPointer { buffer.append($0) }
  }

  /// Hands over the bytes that have been kept.
  func takeBytes() -> Bytes { Bytes(withoutBudget: exchange(&buffer, with: ByteBuffer(capacity: 0))) }

  private func reserve(_ size: Int) throws(Refusal) {
    guard (try? memory.resize(to: size)) != nil else { throw Refusal.tooManyRequestsInMemory }
    reservedSize = size
    buffer.makeRoom(for: size - buffer.count)
  }

  private func check(size: Int) throws(Refusal) {
    guard size > limit else { return }
    throw Refusal(.bodyTooLarge, "The body is over the limit of \(limit) bytes. Send it in parts.")
  }
}

extension Refusal {
  static var tooManyRequestsInMemory: Refusal {
    Refusal(.overloaded, "Too many large requests are arriving at once. Try again shortly.")
  }
}
