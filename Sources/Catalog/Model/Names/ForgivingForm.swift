import Foundation

/// The form in which the search box compares words that people type in more than one way. Nothing else uses it.
///
/// Each character is replaced without regard to its neighbours, so the form of a word's start is the start of the word's
/// form. The search index holds these forms, so a change to them needs a migration.
///
///     ForgivingForm.of("ёж")    // "еж"
///     ForgivingForm.of("かもめ")  // "カモメ"
///     ForgivingForm.of("오랟")   // "ㅇㅗㄹㅐㄷ", which is how "오래된" starts
package enum ForgivingForm {
  private typealias Replacements = [Unicode.Scalar: String]

  private enum Script {
    case cyrillic, arabic, thai, hangul, kana, han

    init?(of scalar: Unicode.Scalar) {
      switch scalar.value {
      case 0x435, 0x451: self = .cyrillic
      case 0x600...0x6FF: self = .arabic
      case 0xE00...0xE7F: self = .thai
      case 0x1100...0x11FF, 0xAC00...0xD7A3: self = .hangul
      case 0x3040...0x30FF: self = .kana
      case 0x3400...0x9FFF: self = .han
      default: return nil
      }
    }
  }

  // Each table is made when its script is first met.
  private static let katakana = replacements(in: 0x3040...0x309F, by: "Hiragana-Katakana")
  private static let simplified = replacements(in: 0x3400...0x9FFF, by: "Hant-Hans")
  /// Unicode counts a hamza on a letter as a mark, like the vowels. The variants that are no marks are listed: the lone
  /// hamza, the stroke that stretches a word, alef wasla, alef maksura and teh marbuta.
  private static let bareArabic = replacements(in: 0x600...0x6FF, by: "NFD; [:Nonspacing Mark:] Remove; NFC")
    .merging(["\u{621}": "", "\u{640}": "", "\u{671}": "\u{627}", "\u{649}": "\u{64A}", "\u{629}": "\u{647}"]) { $1 }

  /// Whether a folded text has a character that may be typed in another way.
  static func applies(to text: String) -> Bool {
    text.utf8.contains { $0 >= 0xD0 } && text.unicodeScalars.contains { Script(of: $0) != nil }
  }

  package static func of(_ folded: String) -> String {
    var form = ""
    for scalar in folded.unicodeScalars {
      if let replacement = replacement(for: scalar) { form += replacement } else { form.unicodeScalars.append(scalar) }
    }
    return form
  }

  /// A word's form as tokens. Thai has no spaces between its words, so each Thai character is a token, and a phrase of
  /// them finds any substring.
  package static func tokens(of word: String) -> [String] {
    var tokens: [String] = []
    var continuesToken = false
    for scalar in of(word).unicodeScalars {
      let isThai = Script(of: scalar) == .thai
      if isThai || !continuesToken { tokens.append("") }
      tokens[tokens.count - 1].unicodeScalars.append(scalar)
      continuesToken = !isThai
    }
    return tokens
  }

  private static func replacement(for scalar: Unicode.Scalar) -> String? {
    switch Script(of: scalar) {
    case .cyrillic: "\u{435}"
    case .arabic: bareArabic[scalar]
    case .hangul: Hangul.keystrokes(of: scalar)
    case .kana: katakana[scalar]
    case .han: simplified[scalar]
    case .thai, nil: nil
    }
  }

  /// What an ICU transform makes of each character that it changes. Line breaks keep it from looking at the neighbours.
  private static func replacements(in range: ClosedRange<UInt32>, by transform: String) -> Replacements {
    let scalars = range.compactMap(Unicode.Scalar.init)
    let text = scalars.map(String.init).joined(separator: "\n")
    guard let transformed = text.applyingTransform(StringTransform(transform), reverse: false) else {
      preconditionFailure("Foundation was built without the ICU transform \(transform)")
    }
    let results = transformed.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
    let changes = zip(scalars, results).filter { !$1.elementsEqual([$0]) }
    return Dictionary(uniqueKeysWithValues: changes.map { ($0, String($1)) })
  }
}
