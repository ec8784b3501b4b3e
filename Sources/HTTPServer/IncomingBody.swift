import Foundation
import HTTP

/// A request body as it arrives. What it holds in memory is charged to the server for as long as this object lives.
final class IncomingBody {
  private let context: ServerContext
  private let limit: Int
  private var size = 0
  private(set) var bytes: [UInt8] = []
  private(set) var spool: FileHandle?

  init(framing: BodyFraming, intake: Intake, context: ServerContext) throws(Refusal) {
    self.context = context
    limit = if case .spool(_, let limit) = intake { limit } else { context.limits.bodyBytes }
    if case .length(let count) = framing { try check(size: count) }
    guard case .spool(let folder, _) = intake else { return }
    var name = Array("\(folder)/.marquee-upload-XXXXXX".utf8CString)
    let descriptor = mkstemp(&name)
    guard descriptor >= 0 else { throw Self.noRoom }
    unlink(name)
    spool = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  deinit { context.bufferedBytes.subtract(bytes.count, ordering: .relaxed) }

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
    bytes += more
    guard context.bufferedBytes.add(more.count, ordering: .relaxed).newValue <= context.limits.bufferedBytes else {
      throw Refusal(.overloaded, "Too many large bodies are arriving at once. Try again shortly.")
    }
  }

  private func check(size: Int) throws(Refusal) {
    guard size > limit else { return }
    throw Refusal(.bodyTooLarge, "The body is over the limit of \(limit) bytes. Send it in parts.")
  }
}
