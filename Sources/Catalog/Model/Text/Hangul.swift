/// Korean syllables as the keys that type them. A keyboard shows `오랟` and `오래도` on the way to `오래된`, and only
/// their keys show that these are its start.
enum Hangul {
  // Each list is in the order of Unicode's conjoining letters.
  private static let initials = "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ".parts(separatedBy: " ")
  private static let vowels = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".parts(separatedBy: " ")
  private static let finals =
    "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".parts(separatedBy: " ")

  /// The keys for a syllable, or for a lone letter as folding leaves it.
  static func keystrokes(of scalar: Unicode.Scalar) -> String? {
    let value = Int(scalar.value)
    switch value {
    case 0x1100...0x1112: return initials[value - 0x1100]
    case 0x111A: return "ㄹㅎ"
    case 0x1121: return "ㅂㅅ"
    case 0x1161...0x1175: return vowels[value - 0x1161]
    case 0x11A8...0x11C2: return finals[value - 0x11A8]
    case 0xAC00...0xD7A3:
      let (start, final) = (value - 0xAC00).quotientAndRemainder(dividingBy: finals.count + 1)
      return initials[start / vowels.count] + vowels[start % vowels.count] + (final == 0 ? "" : finals[final - 1])
    default: return nil
    }
  }

  /// Splits a syllable's keys before its last consonant, which may be meant to start the next syllable. Returns `nil`
  /// for any other text.
  static func splittingOffFinal(of keystrokes: String) -> [String]? {
    guard keystrokes.count > 2, let last = keystrokes.last.map(String.init), initials.contains(last) else { return nil }
    return [String(keystrokes.dropLast()), last]
  }
}
