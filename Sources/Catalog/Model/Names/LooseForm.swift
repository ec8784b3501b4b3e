import Foundation

/// The form in which names are compared to find duplicates. It is never stored.
///
/// It ignores punctuation, spaces, HTML entities, `&` against `and`, articles, and Roman against Arabic numerals.
///
///     LooseForm().variants(of: "The Godfather: Part II").first?.text  // "godfatherpart2"
package struct LooseForm: Sendable {
  /// One of the forms that a name has.
  package struct Variant: Sendable {
    package enum Kind: Sendable {
      case whole
      /// For `Seven (Se7en)`, these are the forms of `Seven` and of `Se7en`.
      case beforeBrackets, inBrackets
      case withoutCommonWords
    }

    package let text: String
    package let kind: Kind
  }

  static let droppedArticles: Set = ["the", "a", "an"]
  /// These articles are moved from the end to the front, as in `Boot, Das`. They are never dropped, because some are
  /// English words too, such as `die`.
  private static let foreignArticles: Set = [
    "le", "la", "les", "l'", "el", "los", "las", "il", "lo", "i", "gli", "un", "une", "una", "der", "die", "das", "ein",
    "eine", "de", "het", "den", "det", "o", "os", "as",
  ]
  package static let nameSuffixes: Set = ["jr", "sr", "ii", "iii", "iv"]

  /// A person's name may be written as `Surname, Name`, and has no articles or numerals.
  package let isPersonal: Bool
  /// Words that are often left out, in lower case.
  private let commonWords: Set<String>

  package init(isPersonal: Bool = false, commonWords: Set<String> = []) {
    self.isPersonal = isPersonal
    self.commonWords = commonWords
  }

  package func variants(of name: String) -> [Variant] {
    let folded = name.decodingEntities.folded
    let whole = words(in: folded)
    // A name that is all punctuation is compared as it is.
    var variants = [Variant(text: whole.isEmpty ? folded : whole.joined(), kind: .whole)]
    var rest = Substring(folded)
    while rest.utf8.last == UInt8(ascii: ")"), let opening = rest.lastIndex(of: "("), opening > rest.startIndex,
      variants.count < 5
    {
      let inner = rest[opening...].dropFirst().dropLast().trimmingPrefix("a.k.a. ").trimmingPrefix("aka ")
      variants.append(Variant(text: words(in: String(inner)).joined(), kind: .inBrackets))
      rest = Substring(rest[..<opening].trimmed)
    }
    if variants.count > 1 { variants.append(Variant(text: words(in: String(rest)).joined(), kind: .beforeBrackets)) }
    if !commonWords.isEmpty, whole.contains(where: commonWords.contains) {
      variants.append(Variant(text: whole.filter { !commonWords.contains($0) }.joined(), kind: .withoutCommonWords))
    }
    return variants.filter { !$0.text.isEmpty }
  }

  private func words(in folded: String) -> [String] {
    let text = folded.utf8.contains(UInt8(ascii: ",")) ? reordered(folded) : folded
    var words = Tokenizer.tokens(in: text.utf8.contains(UInt8(ascii: "&")) ? text.replacing("&", with: " and ") : text)
    words.removeAll { $0 == Tokenizer.gap }
    guard !isPersonal else { return words }
    if words.count > 1, Self.droppedArticles.contains(words[0]), text.hasPrefix(words[0] + " ") { words.removeFirst() }
    return Numerals.inDigits(words)
  }

  /// Puts a first name, or an article that follows a comma, back at the front.
  private func reordered(_ text: String) -> String {
    let parts = text.parts(separatedBy: ",")
    if isPersonal {
      let isSuffix = Self.nameSuffixes.contains(Tokenizer.tokens(in: parts[1]).joined())
      return isSuffix ? text : ([parts[1], parts[0]] + parts.dropFirst(2)).joined(separator: " ")
    }
    for (place, part) in parts.enumerated().dropFirst() {
      let article = part.prefix { $0 != ":" && $0 != "(" }
      guard article.endIndex < part.endIndex || place == parts.count - 1,
        Self.droppedArticles.contains(article.trimmed) || Self.foreignArticles.contains(article.trimmed)
      else { continue }
      return ([article.trimmed] + parts[..<place] + [String(part[article.endIndex...])] + parts[(place + 1)...]).joined(
        separator: " ")
    }
    return text
  }
}
