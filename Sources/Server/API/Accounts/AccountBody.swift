import Foundation
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The body of a request about an account. No fault ever repeats a password or a token.
struct AccountBody: Sendable {
  /// Such a body may come from anyone, so the server keeps no more of it than this many bytes.
  static let sizeLimit = 32 * 1024
  static let passwordLengths = 10...1000
  /// What an answer has besides the members that can be written. A body that sends them back changes nothing by that.
  private static let readOnlyKeys = ["id", "hasPassword", "createdAt", "usage"]

  private let json: JSONValue
  private var faults: [Fault]

  init(_ json: JSONValue, taking keys: [String], isPatch: Bool = false) {
    self.json = json
    faults = Fault.unknownMembers(of: json, besides: keys + (isPatch ? Self.readOnlyKeys : []))
    if json.object == nil { faults.append(Fault(at: .root, "Send a JSON object.")) }
  }

  func has(_ key: String) -> Bool { json[key] ?? .null != .null }

  mutating func name(isRequired: Bool) -> String? { value("name", isRequired: isRequired, Account.checkedName) }

  mutating func role() -> Role? {
    value("role", isRequired: false) { text throws(InvalidValue) in
      guard let role = Role(rawValue: text) else { throw InvalidValue("must be read, member, write or admin") }
      return role
    }
  }

  /// A password that is to be set.
  mutating func newPassword(isRequired: Bool) -> String? {
    let lengths = Self.passwordLengths
    return value("password", isRequired: isRequired) { text throws(InvalidValue) in
      guard lengths.contains(text.unicodeScalars.count) else {
        throw InvalidValue("must have \(lengths.lowerBound) to \(lengths.upperBound) characters")
      }
      return text.precomposedStringWithCanonicalMapping
    }
  }

  /// A text that is to be compared with a stored one. Keyboards differ in how they compose an accented letter.
  mutating func text(_ key: String, isRequired: Bool = true) -> String? {
    value(key, isRequired: isRequired) { $0.precomposedStringWithCanonicalMapping }
  }

  mutating func refuse(_ key: String, _ cause: String) { faults.append(Fault(at: JSONPointer.root[key], cause)) }

  /// Throws every fault at once.
  func finish() throws { if !faults.isEmpty { throw CatalogError(.invalidBody, faults: faults) } }

  private mutating func value<Value>(_ key: String, isRequired: Bool, _ read: (String) throws(InvalidValue) -> Value)
    -> Value?
  {
    guard json[key] != nil || isRequired else { return nil }
    do throws(InvalidValue) {
      guard let text = json[key]?.string else {
        throw InvalidValue(isRequired ? "is required, and must be a string" : "must be a string, or be left out")
      }
      return try read(text)
    } catch {
      refuse(key, error.sentence(about: key))
      return nil
    }
  }
}

extension Parameter {
  /// - Parameter read: Takes the members that it needs. What it returns is used only if the body has no fault.
  static func accountBody(
    _ members: JSONObject, required: [String] = [], isPatch: Bool = false, example: JSONValue,
    read: @escaping @Sendable (inout AccountBody, Call) throws -> Value
  ) -> Self {
    let content = Content.json(.shape(members, required: required, isClosed: !isPatch), example: example)
    return Self(InputDescription(body: content)) { request in
      guard request.call.request.body.count <= AccountBody.sizeLimit else {
        throw Problem(.bodyTooLarge, "The body of this request may have \(AccountBody.sizeLimit >> 10) KiB at most.")
      }
      // Where members are required, a missing body is refused by naming them.
      let json = try required.isEmpty ? request.json() : request.optionalJSON() ?? [:]
      var body = AccountBody(json, taking: members.members.map(\.key), isPatch: isPatch)
      let value = try read(&body, request.call)
      try body.finish()
      return value
    }
  }
}
