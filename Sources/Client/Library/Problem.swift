import Foundation

/// The server's refusal of a request. It can be caught by its code.
///
///     do {
///       try await catalog.save(studio.delete())
///     } catch Problem.Code.deleteDenied {
///       print("It still has films.")
///     }
public struct Problem: LocalizedError, Codable, Hashable, CustomStringConvertible {
  /// One thing that is wrong in the request.
  public struct Fault: Codable, Hashable, Sendable {
    /// Its place in the body, such as `/films/1/title`.
    public let pointer: String?
    public let parameter: String?
    public let detail: String
  }

  /// A record that stands in the way.
  public struct Record: Codable, Hashable, Sendable {
    public let resource: String
    public let id: Int
  }

  private struct Answer: Decodable {
    let code: Code
    let detail: String
    let errors: [Fault]?
    let records: [Record]?
    let version: Int?
    let mergedInto: Int?
    let operation: Int?
  }

  private enum CodingKeys: CodingKey { case status, answer }

  /// The body as the server sent it, or `null` if it was not JSON.
  package let answer: JSON
  public let code: Code
  /// The HTTP status.
  public let status: Int
  /// The cause and the remedy, in words.
  public let description: String
  public let faults: [Fault]
  /// The first of the records that a conflict is about.
  public let records: [Record]
  /// After `versionMismatch`, the record's version now.
  public let version: Int?
  /// After `notFound`, the record that this one was merged into.
  public let mergedInto: Int?
  /// In a batch, the index of the write that failed.
  public let operation: Int?

  public var errorDescription: String? { description }

  /// After `syncConflict`, the names of the fields whose stored values stood in the way, in alphabetical order.
  public var storedFields: [String] {
    if case .object(let values) = answer["stored"] { values.keys.sorted() } else { [] }
  }

  /// After `syncConflict`, the value that the server has for a field, as in `try problem.stored("score", as: Double.self)`.
  ///
  /// It is `nil` if the field is not set, or is not among `storedFields`. This throws if the value has another type.
  public func stored<Value: Decodable>(_ field: String, as type: Value.Type = Value.self) throws -> Value? {
    try (answer["stored"]?[field] ?? .null).decoded() as Value?
  }

  public init(from decoder: any Decoder) throws {
    let members = try decoder.container(keyedBy: CodingKeys.self)
    self.init(
      status: try members.decode(Int.self, forKey: .status), answer: try members.decode(JSON.self, forKey: .answer))
  }

  public func encode(to encoder: any Encoder) throws {
    var members = encoder.container(keyedBy: CodingKeys.self)
    try members.encode(status, forKey: .status)
    try members.encode(answer, forKey: .answer)
  }

  /// A refusal that the device makes by itself, in the server's form.
  package init(code: Code, status: Int, description: String) {
    self.init(status: status, answer: .object(["code": .string(code.rawValue), "detail": .string(description)]))
  }

  package init(status: Int, body: Data) {
    self.init(status: status, answer: (try? JSON.value(in: body) as JSON) ?? .null)
  }

  package init(status: Int, answer json: JSON) {
    let answer = try? json.decoded() as Answer
    self.answer = json
    self.status = status
    code = answer?.code ?? .unexpectedAnswer
    description =
      answer?.detail ?? "The answer has the status \(status), and is not Marquee's. Check the URL and any proxy."
    faults = answer?.errors ?? []
    records = answer?.records ?? []
    version = answer?.version
    mergedInto = answer?.mergedInto
    operation = answer?.operation
  }
}

extension Problem {
  /// The API's error codes, which the manual explains. A later server may send others.
  public struct Code: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static func ~= (code: Code, error: any Error) -> Bool { (error as? Problem)?.code == code }

    /// Something other than Marquee answered, such as a proxy.
    public static let unexpectedAnswer = Code(rawValue: "unexpectedAnswer")

    public static let malformedRequest = Code(rawValue: "malformedRequest")
    public static let malformedJson = Code(rawValue: "malformedJson")
    public static let invalidParameter = Code(rawValue: "invalidParameter")
    public static let tooManyRecords = Code(rawValue: "tooManyRecords")
    public static let unauthorized = Code(rawValue: "unauthorized")
    public static let forbidden = Code(rawValue: "forbidden")
    public static let quotaExceeded = Code(rawValue: "quotaExceeded")
    public static let notFound = Code(rawValue: "notFound")
    public static let unknownRoute = Code(rawValue: "unknownRoute")
    public static let methodNotAllowed = Code(rawValue: "methodNotAllowed")
    public static let requestTimeout = Code(rawValue: "requestTimeout")
    public static let duplicate = Code(rawValue: "duplicate")
    public static let ambiguousMatch = Code(rawValue: "ambiguousMatch")
    public static let deleteDenied = Code(rawValue: "deleteDenied")
    public static let danglingReference = Code(rawValue: "danglingReference")
    public static let cardinality = Code(rawValue: "cardinality")
    public static let loop = Code(rawValue: "loop")
    public static let schemaConflict = Code(rawValue: "schemaConflict")
    public static let undoConflict = Code(rawValue: "undoConflict")
    public static let changesExpired = Code(rawValue: "changesExpired")
    public static let syncConflict = Code(rawValue: "syncConflict")
    public static let unknownLocalId = Code(rawValue: "unknownLocalId")
    public static let clientRetired = Code(rawValue: "clientRetired")
    public static let versionMismatch = Code(rawValue: "versionMismatch")
    public static let bodyTooLarge = Code(rawValue: "bodyTooLarge")
    public static let uriTooLong = Code(rawValue: "uriTooLong")
    public static let unsupportedMediaType = Code(rawValue: "unsupportedMediaType")
    public static let expectationFailed = Code(rawValue: "expectationFailed")
    public static let invalidBody = Code(rawValue: "invalidBody")
    public static let invalidImport = Code(rawValue: "invalidImport")
    public static let idempotencyKeyReused = Code(rawValue: "idempotencyKeyReused")
    public static let rateLimited = Code(rawValue: "rateLimited")
    public static let headersTooLarge = Code(rawValue: "headersTooLarge")
    public static let internalError = Code(rawValue: "internalError")
    public static let notImplemented = Code(rawValue: "notImplemented")
    public static let readTimedOut = Code(rawValue: "readTimedOut")
    public static let writeTimedOut = Code(rawValue: "writeTimedOut")
    public static let busy = Code(rawValue: "busy")
    public static let unavailable = Code(rawValue: "unavailable")
    public static let versionNotSupported = Code(rawValue: "versionNotSupported")
    public static let storageFull = Code(rawValue: "storageFull")
    public static let unidentified = Code(rawValue: "unidentified")
    public static let tmdbFailed = Code(rawValue: "tmdbFailed")
    public static let tmdbRefused = Code(rawValue: "tmdbRefused")
    public static let tmdbUnreachable = Code(rawValue: "tmdbUnreachable")
    public static let tmdbBusy = Code(rawValue: "tmdbBusy")
  }
}
