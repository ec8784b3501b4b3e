import Foundation

/// The form in which names are compared to tell which record they name.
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
    /// The numbers and the signs of the name, which tell `1-2` from `12`, and `+1` from `-1`.
    package fileprivate(set) var numbers: [String] = []
    package fileprivate(set) var signs: [UInt8] = []
    /// Whether an article has been dropped from it.
    package fileprivate(set) var hadArticle = false
  }

  static let droppedArticles: Set = ["the", "a", "an"]
  /// These articles are moved from the end to the front, as in `Boot, Das`. They are never dropped, because some are
  /// English words too, such as `die`.
  private static let foreignArticles: Set = [
    "le", "la", "les", "l'", "el", "los", "las", "il", "lo", "i", "gli", "un", "une", "una", "der", "die", "das", "ein",
    "eine", "de", "het", "den", "det", "o", "os", "as",
  ]
  /// The foreign articles that may also end an English title, as in `Me, Myself, I`.
  private static let englishWords: Set = ["i", "die", "den", "o", "as"]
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
    let decoded = name.decodingEntities
    let parts = BracketedName(decoded)
    let isWhole = parts.otherNames.isEmpty && parts.year == nil
    let folded = (isWhole ? parts.main : decoded).folded
    let (whole, hadArticle) = words(in: folded)
    // A name that is all punctuation is compared as it is.
    var variants = [whole.isEmpty ? Variant(text: folded, kind: .whole) : variant(.whole, of: whole, in: folded)]
    variants[0].hadArticle = hadArticle
    if !isWhole {
      for (kind, part) in [(Variant.Kind.beforeBrackets, parts.main)] + parts.otherNames.map({ (.inBrackets, $0) }) {
        variants.append(variant(kind, of: words(in: part.folded).kept, in: part))
      }
    }
    if !commonWords.isEmpty, whole.contains(where: commonWords.contains) {
      variants.append(variant(.withoutCommonWords, of: whole.filter { !commonWords.contains($0) }, in: folded))
    }
    variants.removeAll(where: \.text.isEmpty)
    return variants
  }

  /// A person's name in a form that is the same whichever of its words comes first, and without a remark in brackets.
  package static func inAnyOrder(_ name: String) -> String {
    let words = Tokenizer.tokens(in: BracketedName(name).main.folded)
    // Each Chinese, Japanese or Korean character is a token, and their order does matter.
    let keepsOrder = words.isEmpty || name.unicodeScalars.contains(where: \.isCJK)
    return keepsOrder ? name.folded : words.sorted().joined(separator: " ")
  }

  /// Turns `Old Mill, The` into `The Old Mill`.
  /// - Parameter isForeign: Whether the title is probably not English, so that `Die` is an article.
  package static func withArticleFirst(_ title: String, isForeign: Bool) -> String {
    guard let comma = title.lastIndex(of: ","), comma > title.startIndex else { return title }
    let article = title[comma...].dropFirst().trimmed
    let word = article.lowercased()
    guard
      droppedArticles.contains(word) || (foreignArticles.contains(word) && (isForeign || !englishWords.contains(word)))
    else { return title }
    return article + (article.hasSuffix("'") ? "" : " ") + title[..<comma]
  }

  private func variant(_ kind: Variant.Kind, of words: [String], in name: String) -> Variant {
    var variant = Variant(text: words.joined(), kind: kind, signs: Self.signs(in: name))
    for word in words where word.utf8.contains(where: \.isDigit) {
      let isNumber = word.utf8.allSatisfy(\.isDigit)
      for digits in isNumber ? [word] : word.split(whereSeparator: { $0.asciiValue?.isDigit != true }).map(String.init)
      {
        // Three digits go on with the number before them, as in `20,000`.
        let start = digits.utf8.count == 3 ? variant.numbers.popLast() : nil
        variant.numbers.append(start.map { $0 + digits } ?? digits)
      }
    }
    return variant
  }

  /// A plus or a minus counts in front of a number or at the end of the name, as in `-1` and `A+`, and so does a sharp at
  /// the end.
  private static func signs(in name: String) -> [UInt8] {
    let (plus, minus, sharp) = (UInt8(ascii: "+"), UInt8(ascii: "-"), UInt8(ascii: "#"))
    guard name.utf8.contains(where: { $0 == plus || $0 == minus || $0 == sharp }) else { return [] }
    let words = name.utf8.split(separator: 0x20)
    let leading = words.compactMap { $0.dropFirst().first?.isDigit == true ? $0.first : nil }.filter {
      $0 == plus || $0 == minus
    }
    let ending = words.last?.reversed().prefix(while: [plus, minus, sharp].contains) ?? []
    return leading + (ending.count == words.last?.count ? [] : ending)
  }

  private func words(in folded: String) -> (kept: [String], hadArticle: Bool) {
    var text = folded.utf8.contains(UInt8(ascii: ",")) ? reordered(folded) : folded
    // Folding writes `8½` as `81⁄2`, which must have the numbers of `8 1/2`.
    if !text.utf8Span.isKnownASCII, text.unicodeScalars.contains("⁄") { text.replace(/\d⁄/) { " " + $0.output } }
    var words = Tokenizer.tokens(in: text.utf8.contains(UInt8(ascii: "&")) ? text.replacing("&", with: " and ") : text)
    words.removeAll { $0 == Tokenizer.gap }
    guard !isPersonal else { return (words, false) }
    let hasArticle = words.count > 1 && Self.droppedArticles.contains(words[0]) && text.hasPrefix(words[0] + " ")
    if hasArticle { words.removeFirst() }
    return (Numerals.inDigits(words), hasArticle)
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
