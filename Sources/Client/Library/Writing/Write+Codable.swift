import Foundation

extension Write: Codable {
  private struct Stored: Codable {
    let method: String
    let target: String
    /// JSON as text, so that no encoder's settings can change what is sent.
    let body: String?
    /// Only the file's place is kept, and not its contents.
    let file: URL?
    let version: Int?
    let timeout: TimeInterval
    let steps: [String]?
    let key: UUID
  }

  public init(from decoder: any Decoder) throws {
    let stored = try Stored(from: decoder)
    var request = try CatalogRequest(stored.method, target: stored.target, version: stored.version)
    request.body = stored.file.map { .file($0) } ?? stored.body.map { .encodedJSON(Data($0.utf8)) }
    request.timeout = stored.timeout
    let decoded = request
    self.init(decoded, stepNames: stored.steps, key: Locked(stored.key))
  }

  /// This throws what saving would throw before it sends anything, as for a number that is not finite.
  public func encode(to encoder: any Encoder) throws {
    let request = try request()
    let file: URL? = if case .file(let file) = request.body { file } else { nil }
    let stored = Stored(
      method: request.method, target: request.target,
      body: try request.encodedJSON().map { String(decoding: $0, as: UTF8.self) }, file: file, version: request.version,
      timeout: request.timeout, steps: stepNames, key: idempotencyKey)
    try stored.encode(to: encoder)
  }
}
