import Foundation

extension String {
  /// The form in which text is compared, sorted, matched and kept unique: `Amélie` and `amelie` fold alike.
  ///
  /// Stored columns and the search index hold this form, so a change to it needs a migration that folds them again.
  package var folded: String {
    var text = self
    return text.withUTF8 { Self.foldingASCII($0) ?? Self.foldingInRuns($0) }
  }

  /// Folds ASCII directly, and passes only the runs of other words to Foundation, which is slow. Splitting at spaces is
  /// safe, because no step of folding looks across a space.
  private static func foldingInRuns(_ bytes: UnsafeBufferPointer<UInt8>) -> String {
    var result = ""
    func add(_ range: Range<Int>) {
      let run = UnsafeBufferPointer(rebasing: bytes[range])
      let folded = foldingASCII(run) ?? String(decoding: run, as: UTF8.self).foldingUnicode
      let repeatsSpace = result.utf8.last == 0x20 && folded.utf8.first == 0x20
      result += repeatsSpace ? String(folded.unicodeScalars.dropFirst()) : folded
    }
    var start = 0
    while let first = bytes[start...].firstIndex(where: { $0 >= 0x80 }) {
      let wordStart = bytes[start..<first].lastIndex(of: 0x20).map { $0 + 1 } ?? start
      var end = first
      // Extend the run over short stretches of ASCII, which is cheaper than calling Foundation again.
      while let next = bytes[end...].prefix(12).firstIndex(where: { $0 >= 0x80 }) {
        end = bytes[next...].firstIndex(of: 0x20) ?? bytes.count
      }
      add(start..<wordStart)
      add(wordStart..<end)
      start = end
    }
    add(start..<bytes.count)
    return result
  }

  private static func foldingASCII(_ bytes: UnsafeBufferPointer<UInt8>) -> String? {
    guard bytes.allSatisfy({ $0 < 0x80 }) else { return nil }
    return String(unsafeUninitializedCapacity: bytes.count) { output in
      var count = 0
      for byte in bytes {
        let isSpace = byte == 0x20 || (0x09...0x0D).contains(byte)
        if isSpace, count > 0, output[count - 1] == 0x20 { continue }
        output[count] = isSpace ? 0x20 : (0x41...0x5A).contains(byte) ? byte | 0x20 : byte
        count += 1
      }
      return count
    }
  }

  // Foundation's diacritic folding would turn й into и and が into か, which are different letters.
  package var foldingUnicode: String {
    let decomposed =
      decomposedStringWithCompatibilityMapping
      .folding(options: .caseInsensitive, locale: nil)
      .decomposedStringWithCompatibilityMapping
    var result = UnicodeScalarView()
    var dropsAccents = false
    for scalar in decomposed.unicodeScalars {
      if (0x300...0x36F).contains(scalar.value) {
        if !dropsAccents { result.append(scalar) }
        continue
      }
      dropsAccents = scalar.isLatinOrGreekLetter
      if scalar.properties.isWhitespace {
        if result.last != " " { result.append(" ") }
      } else if let plain = scalar.plainSpelling {
        result += plain.unicodeScalars
      } else {
        result.append(scalar)
      }
    }
    return String(result).precomposedStringWithCanonicalMapping
  }

  /// Refuses NUL, which C strings cannot carry, and long runs of combining marks, which normalise in quadratic time.
  package func checkIsFoldable() throws(InvalidValue) {
    var text = self
    if text.withUTF8({ $0.allSatisfy { $0 > 0 && $0 < 0x80 } }) { return }
    var marks = 0
    for scalar in unicodeScalars {
      guard scalar.value != 0 else { throw InvalidValue("must not contain NUL (U+0000)") }
      marks = scalar.isMark ? marks + 1 : 0
      guard marks <= 30 else { throw InvalidValue("must not have more than 30 combining marks in a row") }
    }
  }
}

extension Unicode.Scalar {
  @inlinable
  package var isMark: Bool {
    guard value >= 0x300 else { return false }
    switch properties.generalCategory {
    case .nonspacingMark, .spacingMark, .enclosingMark: return true
    default: return false
    }
  }

  fileprivate var isLatinOrGreekLetter: Bool {
    switch value {
    case 0x41...0x2AF, 0x370...0x3FF, 0x1D00...0x1DBF, 0x1E00...0x1FFF, 0x2C60...0x2C7F, 0xA720...0xA7FF:
      properties.isAlphabetic
    default: false
    }
  }

  fileprivate var plainSpelling: String? {
    switch self {
    case "ß": "ss"
    case "æ": "ae"
    case "œ": "oe"
    case "ø": "o"
    case "ł": "l"
    case "đ": "d"
    case "ı": "i"
    case "‘", "’", "‚", "‛": "'"
    case "“", "”", "„", "‟": "\""
    default: nil
    }
  }
}
