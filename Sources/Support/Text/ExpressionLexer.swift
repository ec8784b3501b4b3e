/// One token of a `filter=` expression.
package struct ExpressionToken {
  package enum Kind {
    /// A name, a keyword or an unquoted value.
    case word
    case quoted
    case symbol
    case end
  }

  package let kind: Kind
  package let text: String
  /// In Unicode scalars, from 1.
  let position: Int

  package func isKeyword(_ keyword: String) -> Bool { kind == .word && text.lowercased() == keyword.lowercased() }
  package func isSymbol(_ symbol: String) -> Bool { kind == .symbol && text == symbol }

  package func error(_ reason: String) -> InvalidValue {
    InvalidValue("has an error at position \(position): \(reason)")
  }

  package func unexpected(_ expected: String) -> InvalidValue {
    error("expected \(expected), but found \(kind == .end ? "the end" : text.quoted)")
  }
}

package struct ExpressionLexer {
  private let scalars: [Unicode.Scalar]
  private var index = 0

  package init(_ text: String) { scalars = Array(text.unicodeScalars) }

  package mutating func next() throws(InvalidValue) -> ExpressionToken {
    _ = take { $0.properties.isWhitespace }
    let position = index + 1
    guard index < scalars.count else { return ExpressionToken(kind: .end, text: "", position: position) }
    switch scalars[index] {
    case "'", "\"":
      return ExpressionToken(kind: .quoted, text: try quotedText(), position: position)
    case "(", ")", ",":
      index += 1
      return ExpressionToken(kind: .symbol, text: String(scalars[index - 1]), position: position)
    case "=", "!", "<", ">":
      return ExpressionToken(kind: .symbol, text: take("=!<>".unicodeScalars.contains), position: position)
    default:
      let word = take { !$0.properties.isWhitespace && !"'\"(),=!<>".unicodeScalars.contains($0) }
      return ExpressionToken(kind: .word, text: word, position: position)
    }
  }

  private mutating func take(_ belongs: (Unicode.Scalar) -> Bool) -> String {
    let run = scalars[index...].prefix(while: belongs)
    index += run.count
    return String(String.UnicodeScalarView(run))
  }

  private mutating func quotedText() throws(InvalidValue) -> String {
    let opening = ExpressionToken(kind: .quoted, text: "", position: index + 1)
    let quote = scalars[index]
    var text = ""
    index += 1
    while true {
      text += take { $0 != quote && $0 != "\\" }
      guard index < scalars.count, scalars[index] == quote || index + 1 < scalars.count else {
        throw opening.error("this text has no closing \(quote)")
      }
      index += 1
      if scalars[index - 1] == quote { return text }
      text.unicodeScalars.append(try escape())
    }
  }

  private mutating func escape() throws(InvalidValue) -> Unicode.Scalar {
    let backslash = ExpressionToken(kind: .quoted, text: "", position: index)
    index += 1
    switch scalars[index - 1] {
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "u":
      let digits = scalars[index...].prefix(4).filter(\.properties.isASCIIHexDigit)
      guard digits.count == 4,
        let scalar = UInt32(String(String.UnicodeScalarView(digits)), radix: 16).flatMap(Unicode.Scalar.init)
      else { throw backslash.error("expected four hexadecimal digits that name a character") }
      index += 4
      return scalar
    case let scalar where !scalar.isWordPart: return scalar
    default: throw backslash.error(#"unknown escape; use \\, \', \", \b, \f, \n, \r, \t or \uXXXX"#)
    }
  }
}
