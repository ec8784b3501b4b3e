/// How a request says where its body ends. Whatever two parsers could read differently is refused (RFC 9112, 6).
package enum BodyFraming: Equatable, Sendable {
  case length(Int)
  case chunked

  init(_ head: RequestHead) throws(Refusal) {
    let length = head.headers["Content-Length"]
    guard head.headers["Transfer-Encoding"] != nil else {
      self = .length(try length.map(Self.length) ?? 0)
      return
    }
    guard length == nil else { throw Refusal(.malformed, "Send Content-Length or Transfer-Encoding, not both.") }
    guard head.version == .http11 else {
      throw Refusal(.malformed, "HTTP/1.0 has no Transfer-Encoding. Send Content-Length.")
    }
    let codings = head.headers.tokens("Transfer-Encoding")
    guard codings.firstIndex(of: "chunked") == codings.count - 1 else {
      throw Refusal(.malformed, "Transfer-Encoding must name 'chunked' once, and last.")
    }
    guard codings.count == 1 else {
      throw Refusal(.unsupportedTransferCoding, "Only 'Transfer-Encoding: chunked' is supported.")
    }
    self = .chunked
  }

  /// A length too large for `Int` becomes `Int.max`, which is over every limit.
  private static func length(_ field: String) throws(Refusal) -> Int {
    let lengths = field.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmingBlanks)
    guard let length = lengths.first, !length.isEmpty, length.utf8.allSatisfy(\.isDigit),
      lengths.allSatisfy({ $0 == length })
    else { throw Refusal(.malformed, "Content-Length must be one whole number of bytes.") }
    return Int(length) ?? .max
  }

  static func chunkSize(_ line: ArraySlice<UInt8>) throws(Refusal) -> Int {
    let digits = line.prefix { $0.hexValue != nil }
    let extensions = line[digits.endIndex...]
    guard !digits.isEmpty, extensions.allSatisfy(\.isFieldValue),
      extensions.isEmpty || extensions.trimmingBlanks.first == UInt8(ascii: ";")
    else { throw Refusal(.malformed, "Each chunk must start with its size in hexadecimal digits.") }
    guard let size = Int(String(decoding: digits, as: UTF8.self), radix: 16) else {
      throw Refusal(.bodyTooLarge, "A chunk's size is out of range. Send smaller chunks.")
    }
    return size
  }
}
