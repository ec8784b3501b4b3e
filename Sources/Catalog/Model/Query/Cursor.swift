import Foundation

/// A place in a sorted list: the sort values of the record before it. Under relevance those are its tier and its id.
package struct Cursor: Equatable, Sendable {
  package let values: [Value]

  package init(values: [Value]) { self.values = values }

  /// The opaque form: the sort's fingerprint and the values, each ended by NUL, which no stored text holds.
  package func token(for sort: Sort, of resource: Resource) -> String {
    var text = Self.fingerprint(of: sort, resource: resource)
    for value in values {
      switch value {
      case .null, .list: text += "\0"
      case .integer(let number): text += "\0i\(number)"
      case .decimal(let number): text += "\0d\(number)"
      case .text(let string): text += "\0t\(string)"
      }
    }
    return Base64URL.encode(Array(text.utf8))
  }

  package init(token: String, for sort: Sort, of resource: Resource) throws(InvalidValue) {
    let malformed = InvalidValue("is not one that this server gave; use the 'next' of a page as it is")
    guard
      let parts = Base64URL.decode(token).flatMap({ String(validating: $0, as: UTF8.self) })?.parts(separatedBy: "\0"),
      parts.count > 1
    else { throw malformed }
    guard parts[0] == Self.fingerprint(of: sort, resource: resource) else {
      let order = sort.seed == nil ? "sort" : "sort or seed"
      throw InvalidValue("belongs to another \(order); keep the \(order) that it came with, or start again without it")
    }
    // A tier of relevance and a place in a shuffle are whole numbers that are never unset, as a version is.
    let numberAndID = [SortKey(.version), SortKey(.id)]
    let keys =
      switch sort {
      case .keys(let keys): keys
      case .shuffled(let keys, _): keys + numberAndID
      case .relevance: numberAndID
      }
    values = zip(keys, parts.dropFirst()).compactMap(Self.value)
    guard values.count == keys.count, parts.count == keys.count + 1 else { throw malformed }
  }

  private static func value(for key: SortKey, from part: String) -> Value? {
    let body = String(decoding: part.utf8.dropFirst(), as: UTF8.self)
    switch (key.field.storage, part.unicodeScalars.first) {
    case (_, nil): return key.canBeUnset ? .null : nil
    case (.integer, let tag):
      return tag == "i" ? Int(body).map(Value.integer) : nil
    case (.decimal, let tag): return tag == "d" ? Double(body).flatMap { $0.isFinite ? .decimal($0) : nil } : nil
    case (_, let tag): return tag == "t" ? .text(body) : nil
    }
  }

  private static func fingerprint(of sort: Sort, resource: Resource) -> String {
    var description = resource.name
    if case .keys(let keys) = sort { for key in keys { description += " " + key.text } }
    if let seed = sort.seed { description += " \(sort.text) \(seed)" }
    return String(Checksum.of(Array(description.utf8)) >> 40, radix: 36)
  }
}

/// RFC 4648, section 5, without padding.
package enum Base64URL {
  package static func encode(_ bytes: [UInt8]) -> String {
    let standard = Array(Data(bytes).base64EncodedData()).prefix { $0 != UInt8(ascii: "=") }
    let plus = UInt8(ascii: "+")
    let slash = UInt8(ascii: "/")
    return String(
      decoding: standard.map { $0 == plus ? UInt8(ascii: "-") : $0 == slash ? UInt8(ascii: "_") : $0 }, as: UTF8.self)
  }

  static func decode(_ text: String) -> [UInt8]? {
    let dash = UInt8(ascii: "-")
    let underscore = UInt8(ascii: "_")
    let standard = text.utf8.map { $0 == dash ? UInt8(ascii: "+") : $0 == underscore ? UInt8(ascii: "/") : $0 }
    let padding = repeatElement(UInt8(ascii: "="), count: (4 - standard.count % 4) % 4)
    return Data(base64Encoded: Data(standard + padding)).map(Array.init)
  }
}
