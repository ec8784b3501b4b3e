import MarqueeClient
import MarqueeText

extension Problem.Code {
  /// The copy on the device lacks something that a query needs, so its answer could be wrong.
  public static let notInCopy = Problem.Code(rawValue: "notInCopy")
}

/// The refusals of a `CopyReader`.
extension Problem {
  static func notInCopy(_ description: String) -> Problem {
    Problem(code: .notInCopy, status: 400, description: description)
  }

  static func needsServer(_ path: String) -> Problem {
    notInCopy("The copy cannot answer a request for \(path.quoted). Ask the server.")
  }

  static func missing(_ id: Int, in table: RecordTable) -> Problem {
    let resource = table.resource
    guard resource.held == .referenced else {
      return Problem(code: .notFound, status: 404, description: "No \(resource.singular) has the id \(id).")
    }
    return notInCopy(
      "The copy holds only the \(resource.name) that synced records refer to, and the \(resource.singular) \(id) is not "
        + "among them. Sync all \(resource.name), or ask the server.")
  }

  /// - Parameter reason: Worded to follow the parameter's name.
  static func invalid(parameter: String, _ reason: String) -> Problem {
    let detail = JSON.string(InvalidValue(reason).sentence(about: parameter))
    let fault = JSON.object(["parameter": .string(parameter), "detail": detail])
    return Problem(
      status: 400,
      answer: .object(["code": .string(Code.invalidParameter.rawValue), "detail": detail, "errors": .array([fault])]))
  }
}
