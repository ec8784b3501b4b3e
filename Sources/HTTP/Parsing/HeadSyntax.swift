extension RequestHead {
  init(requestLine line: ArraySlice<UInt8>) throws(Refusal) {
    guard let first = line.firstIndex(of: .space), let last = line.lastIndex(of: .space), first + 1 < last,
      first > line.startIndex, line[..<first].allSatisfy(\.isToken)
    else { throw Refusal(.malformed, "The request line must read like 'GET /path HTTP/1.1'.") }
    let version = try Version(line[(last + 1)...])
    let method = Method(String(decoding: line[..<first], as: UTF8.self))
    // Bytes above 127 are let through: curl sends them unencoded.
    let bytes = line[first + 1..<last]
    guard bytes.allSatisfy({ $0 > .space && $0 != 0x7F }), let target = String(utf8: bytes) else {
      throw Refusal(.malformed, "The URL must be UTF-8 without spaces or control characters. Percent-encode them.")
    }
    if bytes.first == UInt8(ascii: "/") || (target == "*" && method == .options) {
      self.init(method: method, target: target, version: version)
    } else {
      try self.init(method: method, absoluteTarget: target, version: version)
    }
  }

  /// The form that clients send to proxies, which a server must accept too (RFC 9112, 3.2.2).
  private init(method: Method, absoluteTarget target: String, version: Version) throws(Refusal) {
    guard
      let scheme = ["http://", "https://"].first(where: { target.utf8.lazy.map(\.lowercased).starts(with: $0.utf8) })
    else { throw Refusal(.malformed, "The request target must start with '/'.") }
    let rest = target.utf8.dropFirst(scheme.utf8.count).drop { $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: "?") }
    let path = (rest.first == UInt8(ascii: "/") ? "" : "/") + String(decoding: rest, as: UTF8.self)
    self.init(method: method, target: path, version: version)
  }

  func validate() throws(Refusal) {
    let hosts = headers.count(of: "Host")
    guard hosts == 1 || (hosts == 0 && version == .http10) else {
      throw Refusal(.malformed, "Send exactly one Host header.")
    }
    let isHostByte: (UInt8) -> Bool = { $0.isDigit || $0.isLetter || ".:-[]_~%!$&'()*+,;=".utf8.contains($0) }
    guard headers["Host"]?.utf8.allSatisfy(isHostByte) ?? true else {
      throw Refusal(.malformed, "The Host header must be a host name or address, with an optional port.")
    }
    guard !expectsContinue || headers.tokens("Expect") == ["100-continue"] else {
      throw Refusal(.unsupportedExpectation, "Only 'Expect: 100-continue' is supported. Drop the header.")
    }
  }
}

extension RequestHead.Version {
  fileprivate init(_ bytes: ArraySlice<UInt8>) throws(Refusal) {
    let major = bytes.startIndex + 5
    guard bytes.count == 8, bytes.starts(with: "HTTP/".utf8), bytes[major].isDigit,
      bytes[major + 1] == UInt8(ascii: "."), bytes[major + 2].isDigit
    else { throw Refusal(.malformed, "The request line must end with the version, as in 'GET /path HTTP/1.1'.") }
    guard bytes[major] == UInt8(ascii: "1") else { throw Refusal(.unsupportedVersion, "Use HTTP/1.1 or HTTP/1.0.") }
    self = bytes[major + 2] == UInt8(ascii: "0") ? .http10 : .http11
  }
}

extension Headers {
  mutating func append(fieldLine line: ArraySlice<UInt8>) throws(Refusal) {
    guard line.first?.isBlank == false else {
      throw Refusal(.malformed, "A header line starts with white space. Send each header on one line.")
    }
    guard let colon = line.firstIndex(where: { !$0.isToken }), colon > line.startIndex, line[colon] == UInt8(ascii: ":")
    else { throw Refusal(.malformed, "A header must read 'Name: value', with no space before the colon.") }
    let name = String(decoding: line[..<colon], as: UTF8.self)
    let value = line[(colon + 1)...].trimmingBlanks
    guard value.allSatisfy(\.isFieldValue) else {
      throw Refusal(.malformed, "The \(name.prefix(60)) header holds a control character. Remove it.")
    }
    append(name, String(decoding: value, as: UTF8.self))
  }
}
