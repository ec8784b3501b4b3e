import Foundation

/// A picture that the server has stored. It is removed after 30 days unless a record holds its `url`.
///
///     let poster = try await catalog.upload(picture: bytes)
///     try await catalog.save(film.update { $0.artwork = Draft { $0.posterUrl = poster.url } })
public struct UploadedPicture: Codable, Hashable, Sendable {
  /// The path to store in a field. `Client.address(ofPicture:width:)` makes a whole URL of it.
  public let url: String
  public let width: Int
  public let height: Int
}

extension Client {
  private static let picturesPath = "/v1/images"
  private static let pictureWidths = [160, 320, 640, 1280]

  /// Stores the bytes of a JPEG, PNG, WebP or HEIC file, without their metadata.
  public func upload(picture: Data) async throws -> UploadedPicture {
    var request = CatalogRequest.unhurried(Self.picturesPath)
    request.body = .bytes(picture)
    return try await read(request)
  }

  /// Where to download the picture that a field such as `posterUrl` holds. The download needs no key.
  ///
  /// - Parameter width: The pixels that you need. It chooses the narrowest stored size that has as many. A picture on
  ///   another server has only one size.
  /// - Returns: `nil` if the value is `nil` or is no address.
  public func address(ofPicture value: String?, width: Int? = nil) -> URL? {
    guard let value else { return nil }
    let address = value.hasPrefix("/") ? base + value : value
    guard address.hasPrefix("\(base)\(Self.picturesPath)/"), let width else { return URL(string: address) }
    let stored = Self.pictureWidths.first { $0 >= width }
    return URL(string: address.prefix { $0 != "?" } + (stored.map { "?width=\($0)" } ?? ""))
  }
}
