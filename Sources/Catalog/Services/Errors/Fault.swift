import MarqueeJSON

/// One thing that is wrong with a request, and where.
package struct Fault: Error, Sendable {
  package enum Place: Equatable, Sendable {
    case pointer(JSONPointer)
    case parameter(String)
  }

  /// The most that one error lists.
  package static let limit = 1000

  package let place: Place
  package let cause: String
  package let remedy: Remedy?

  package init(at pointer: JSONPointer, _ cause: String, remedy: Remedy? = nil) {
    place = .pointer(pointer)
    self.cause = cause
    self.remedy = remedy
  }

  package init(parameter: String, _ cause: String) {
    place = .parameter(parameter)
    self.cause = cause
    remedy = nil
  }

  package func message(wording: Remedy.Wording) -> String { remedy.map { "\(cause) \(wording($0))" } ?? cause }

  /// The message, with the place in front if it lies deep in the body.
  func sentence(wording: Remedy.Wording) -> String {
    guard case .pointer(let pointer) = place, pointer.text.count(where: { $0 == "/" }) > 1 else {
      return message(wording: wording)
    }
    return "At \(pointer.text.prefix(120)): \(message(wording: wording))"
  }
}

extension Fault {
  /// A fault for each member of a request's body that is not one of `keys`.
  package static func unknownMembers(of json: JSONValue, besides keys: [String]) -> [Fault] {
    (json.object?.members ?? []).map(\.key).filter { !keys.contains($0) }.prefix(limit).map {
      Fault(at: JSONPointer.root[$0], "\($0.quoted) is not a member of this request. \($0.suggestion(from: keys))")
    }
  }
}
