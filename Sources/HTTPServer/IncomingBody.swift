import HTTP

/// A request body as it arrives, charged to the server's limits for as long as this object lives.
final class IncomingBody {
  private let context: ServerContext
  private(set) var bytes: [UInt8] = []

  init(framing: BodyFraming, context: ServerContext) throws(Refusal) {
    self.context = context
    if case .length(let count) = framing { try check(size: count) }
  }

  deinit { context.bufferedBytes.subtract(bytes.count, ordering: .relaxed) }

  func append(_ more: ArraySlice<UInt8>) throws(Refusal) {
    try check(size: bytes.count + more.count)
    bytes += more
    guard context.bufferedBytes.add(more.count, ordering: .relaxed).newValue <= context.limits.bufferedBytes else {
      throw Refusal(.overloaded, "Too many large bodies are arriving at once. Try again shortly.")
    }
  }

  private func check(size: Int) throws(Refusal) {
    guard size > context.limits.bodyBytes else { return }
    throw Refusal(.bodyTooLarge, "The body is over the limit of \(context.limits.bodyBytes) bytes. Send it in parts.")
  }
}
