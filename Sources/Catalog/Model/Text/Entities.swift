import Foundation

extension String {
  private static let namedEntities: [Substring: String] = [
    "amp": "&", "quot": "\"", "apos": "'", "lt": "<", "gt": ">", "nbsp": " ", "lsquo": "‘", "rsquo": "’", "ldquo": "“",
    "rdquo": "”", "ndash": "–", "mdash": "—", "hellip": "…", "middot": "·", "iexcl": "¡", "iquest": "¿", "szlig": "ß",
    "aelig": "æ", "AElig": "Æ", "oslash": "ø", "Oslash": "Ø", "sup2": "²", "sup3": "³", "frac12": "½",
  ]
  /// The entity of an accented letter is the letter and one of these.
  private static let accents: [Substring: Unicode.Scalar] = [
    "grave": "\u{300}", "acute": "\u{301}", "circ": "\u{302}", "tilde": "\u{303}", "uml": "\u{308}", "ring": "\u{30A}",
    "caron": "\u{30C}", "cedil": "\u{327}",
  ]

  /// With numeric HTML entities, and the named ones that titles have, replaced by their characters. Others stay as they
  /// are.
  package var decodingEntities: String {
    guard utf8.contains(UInt8(ascii: "&")), utf8.contains(UInt8(ascii: ";")) else { return self }
    // Scraped text is often escaped twice.
    let pieces = replacing("&amp;", with: "&").parts(separatedBy: "&")
    return pieces.dropFirst().reduce(into: pieces[0]) { text, piece in
      let name = piece.prefix(10).prefix { $0 != ";" }
      let rest = piece[name.endIndex...]
      text += (rest.first == ";" ? Self.text(ofEntity: name) : nil).map { $0 + rest.dropFirst() } ?? "&" + piece
    }
  }

  private static func text(ofEntity name: Substring) -> String? {
    if name.hasPrefix("#") {
      let code = name.lowercased().hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      return code.flatMap(Unicode.Scalar.init).flatMap { $0.value < 0x20 ? nil : String($0) }
    }
    return namedEntities[name]
      ?? accents[name.dropFirst()].map { (name.prefix(1) + String($0)).precomposedStringWithCanonicalMapping }
  }
}
