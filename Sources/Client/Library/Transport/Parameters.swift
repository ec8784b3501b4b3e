import Foundation

/// A query string. In a literal, a parameter whose value is `nil` is left out.
package struct Parameters: ExpressibleByDictionaryLiteral, Sendable {
  private static let unreserved = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~,")

  package let pairs: [(name: String, value: String)]

  package init(_ pairs: [(String, String)]) { self.pairs = pairs }

  package init(dictionaryLiteral elements: (String, String?)...) {
    pairs = elements.compactMap { name, value in value.map { (name, $0) } }
  }

  init(encoded: Substring) throws {
    func unescaped(_ text: Substring) throws -> String {
      guard let plain = text.replacingOccurrences(of: "+", with: " ").removingPercentEncoding else {
        throw URLError(.badURL)
      }
      return plain
    }
    pairs = try encoded.split(separator: "&").map { pair in
      (try unescaped(pair.prefix { $0 != "=" }), try unescaped(pair.drop { $0 != "=" }.dropFirst()))
    }
  }

  /// The value of the first parameter with this name.
  package subscript(name: String) -> String? { pairs.first { $0.name == name }?.value }

  package static func + (left: Parameters, right: Parameters) -> Parameters { Parameters(left.pairs + right.pairs) }

  /// `URLComponents` would leave a `+` as it is, which the server reads as a space.
  package var encoded: String {
    func escaped(_ text: String) -> String { text.addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? "" }
    return pairs.map { "\(escaped($0))=\(escaped($1))" }.joined(separator: "&")
  }
}
