/// The first line of a request.
struct RequestLine: Sendable {
  let method: Method
  let path: String
  let query: String
  let version: RequestHead.Version

  init(method: Method, target: ArraySlice<UInt8>, version: RequestHead.Version) {
    let mark = target.firstIndex(of: UInt8(ascii: "?"))
    path = String(decoding: target[..<(mark ?? target.endIndex)], as: UTF8.self)
    query = mark.map { String(decoding: target[($0 + 1)...], as: UTF8.self) } ?? ""
    self.method = method
    self.version = version
  }

  init(_ line: ArraySlice<UInt8>) throws(Refusal) {
    guard let first = line.firstIndex(where: { !$0.isToken }), line[first] == .space, first > line.startIndex,
      let last = line.lastIndex(of: .space), first + 1 < last
    else { throw Refusal(.malformed, "The request line must read like 'GET /path HTTP/1.1'.") }
    let version = try RequestHead.Version(line[(last + 1)...])
    let method = line.hasPrefix("GET ") ? .get : Method(String(decoding: line[..<first], as: UTF8.self))
    // Bytes above 127 are let through: curl sends them unencoded.
    let target = line[first + 1..<last]
    guard
      target.allSatisfy({ $0 > .space && $0 < 0x7F })
        || (target.allSatisfy { $0 > .space && $0 != 0x7F } && String(utf8: target) != nil)
    else {
      throw Refusal(.malformed, "The URL must be UTF-8 without spaces or control characters. Percent-encode them.")
    }
    let isOriginForm = target.first == UInt8(ascii: "/") || (method == .options && target.elementsEqual("*".utf8))
    self.init(method: method, target: isOriginForm ? target : try Self.withoutHost(target), version: version)
  }

  /// Clients send proxies a whole URL, which a server must accept too (RFC 9112, 3.2.2).
  private static func withoutHost(_ url: ArraySlice<UInt8>) throws(Refusal) -> ArraySlice<UInt8> {
    guard let scheme = ["http://", "https://"].first(where: { url.lazy.map(\.lowercased).starts(with: $0.utf8) })
    else { throw Refusal(.malformed, "The request target must start with '/'.") }
    let rest = url.dropFirst(scheme.utf8.count).drop { $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: "?") }
    return rest.first == UInt8(ascii: "/") ? rest : [UInt8(ascii: "/")] + rest
  }
}

extension RequestHead {
  func validate() throws(Refusal) {
    let hosts = headers.count(of: "Host")
    guard hosts == 1 || (hosts == 0 && version == .http10) else {
      throw Refusal(.malformed, "Send exactly one Host header.")
    }
    var host = headers["Host"] ?? ""
    guard host.withUTF8({ $0.allSatisfy(\.isHostPart) }) else {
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
    guard bytes.count == 8, bytes.hasPrefix("HTTP/"), bytes[major].isDigit,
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
    append(name, verbatim: String(decoding: value, as: UTF8.self))
  }
}
