import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeServices

/// An error as clients see it (RFC 9457).
struct Problem: Error {
  static let mediaType = "application/problem+json"

  let code: ProblemCode
  var detail: String
  var faults: [Fault] = []
  var facts: JSONObject = [:]
  var headers: Headers = [:]
  /// Where a record has moved to. The answer is then a redirect, with the facts as its body.
  var newAddress: String?

  init(_ code: ProblemCode, _ detail: String, headers: Headers = [:]) {
    self.code = code
    self.detail = detail
    self.headers = headers
  }

  /// `nil` for an error that is the server's own fault.
  init?(_ error: any Error) {
    switch error {
    case let problem as Problem: self = problem
    case let error as CatalogError:
      self.init(ProblemCode(error.kind), error.message(wording: Remedy.httpWording))
      faults = error.faults
      facts = error.facts
      if let seconds = facts["retryAfter"]?.integer { headers["Retry-After"] = String(seconds) }
    case MemoryShortage.takenByOthers:
      self.init(
        .busy, "Too many large answers wait for their clients. Nothing was stored. Try again, or ask for fewer records."
      )
    case MemoryShortage.tooLarge: self.init(CatalogError.answerTooLarge)
    default: return nil
    }
  }

  static func parameter(_ name: String, _ detail: String) -> CatalogError {
    CatalogError(.invalidParameter, faults: [Fault(parameter: name, detail)])
  }

  var json: JSONValue {
    var json: JSONObject = [
      "type": "urn:marquee:problem:\(code.rawValue)", "title": .string(code.status.reason),
      "status": JSONValue(code.status.rawValue), "detail": .string(detail), "code": .string(code.rawValue),
    ]
    if !faults.isEmpty { json["errors"] = .array(faults.map(\.json)) }
    for fact in facts.members { json[fact.key] = fact.value }
    return .object(json)
  }

  var response: Response {
    if let newAddress {
      var response = Response(.permanentRedirect, json: .object(facts))
      // A merge can be undone, so nobody may remember the redirect.
      for (name, value) in [("Location", newAddress), ("Cache-Control", "no-store")] {
        response.headers.append(name, value)
      }
      return response
    }
    let status = code.status
    var response = Response(status, json: json)
    response.headers["Content-Type"] = Self.mediaType
    for header in headers.fields { response.headers.append(header.name, header.value) }
    if status == .unauthorized { response.headers["WWW-Authenticate"] = "Bearer realm=\"marquee\"" }
    if status == .serviceUnavailable || status == .tooManyRequests {
      response.headers["Retry-After"] = headers["Retry-After"] ?? "1"
    }
    return response
  }
}

extension Fault {
  fileprivate var json: JSONValue {
    let detail = message(wording: Remedy.httpWording)
    return switch place {
    case .pointer(let pointer): ["pointer": .string(pointer.text), "detail": .string(detail)]
    case .parameter(let name): ["parameter": .string(name), "detail": .string(detail)]
    }
  }
}
