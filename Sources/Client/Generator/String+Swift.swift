import MarqueeModel

/// Turns a catalog's names and texts into Swift, in which they must stay names and texts.
extension String {
  private static let keywords = Set(
    """
    as associatedtype await break case catch class continue default defer deinit do else enum extension fallthrough false \
    fileprivate for func guard if import in inout internal is let nil operator precedencegroup private protocol public repeat \
    rethrows return static struct subscript super switch throw throws true try typealias var where while
    """.split(separator: " ").map(String.init))
  /// These mean something else after a dot, even in backticks: `.none` would be `nil`.
  private static let unusable: Set = [
    "self", "init", "hashValue", "rawValue", "apiName", "editList", "record", "allCases", "none", "some",
  ]

  /// No name of a catalog's has an underscore, so adding one cannot make two alike.
  var swiftIdentifier: String {
    Self.unusable.contains(self) ? "\(self)_" : Self.keywords.contains(self) ? "`\(self)`" : self
  }

  var swiftLiteral: String { debugDescription }

  var swiftComment: [String] {
    unicodeScalars.split { [.control, .lineSeparator, .paragraphSeparator].contains($0.properties.generalCategory) }
      .map { "/// " + String($0) }
  }
}

extension [String] {
  /// A different name for each of a field's choices: `Blu-ray` becomes `bluRay`, and `4K` becomes `_4k`.
  var constantNames: [String] {
    var taken: Set<String> = []
    return map { choice in
      let isName =
        choice.first?.isLowercase == true && choice.unicodeScalars.allSatisfy { $0.isASCII && $0.isLetterOrDigit }
      let words = choice.folded.unicodeScalars.split { !$0.isLetterOrDigit }.map { String($0) }
      let joined = (words.prefix(1) + words.dropFirst().map(\.titled)).joined()
      let base = isName ? choice : joined.isEmpty ? "choice" : joined.first?.isNumber == true ? "_\(joined)" : joined
      var name = base
      var number = 1
      while !taken.insert(name).inserted {
        number += 1
        name = "\(base)_\(number)"
      }
      return name.swiftIdentifier
    }
  }
}

extension Unicode.Scalar {
  fileprivate var isLetterOrDigit: Bool {
    ("0"..."9").contains(self)
      || [.lowercaseLetter, .uppercaseLetter, .otherLetter].contains(properties.generalCategory)
  }
}
