extension StringProtocol {
  /// Without the white space around it.
  @inlinable
  package var trimmed: String {
    let text = String(self)
    let isPlain: (UInt8?) -> Bool = { $0.map { $0 > 0x20 && $0 < 0x80 } ?? true }
    if isPlain(text.utf8.first), isPlain(text.utf8.last) { return text }
    var scalars = text.unicodeScalars.drop { $0.properties.isWhitespace }
    while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
    return String(scalars)
  }
}

extension String {
  /// In quotes and cut short, for a message.
  package var quoted: String {
    let start = unicodeScalars.prefix(60)
    return "'\(String(start))\(start.endIndex < endIndex ? "…" : "")'"
  }

  /// Splits at an ASCII separator, also where a combining mark follows it. Empty parts are kept.
  package func parts(separatedBy separator: Unicode.Scalar) -> [String] {
    let byte = UInt8(ascii: separator)
    guard utf8.contains(byte) else { return [self] }
    return Array(utf8).split(separator: byte, omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  /// A sentence that suggests the nearest of `known` to this mistyped name, or lists them when none is near.
  package func suggestion(from known: [String]) -> String {
    if let name = nearest(of: known) { return "Did you mean '\(name)'?" }
    return known.isEmpty ? "Leave it out." : "Use one of: \(known.joined(separator: ", "))."
  }

  /// The name that this one is a slip for, if any.
  package func nearest(of known: [String]) -> String? {
    let typed = Array(String(unicodeScalars.prefix(40)).lowercased().utf8)
    let scored = known.map { (name: $0, distance: Self.distance(from: typed, to: Array($0.lowercased().utf8))) }
    return scored.min { $0.distance < $1.distance }.flatMap {
      $0.distance.ofPart <= Swift.max(1, typed.count / 3) ? $0.name : nil
    }
  }

  /// The edits that make `typed` into `name`, a swap counting as one. The end of a name costs less, so that `yaer`
  /// finds `releaseYear`. Of two names that are as near in part, the one that is nearer as a whole comes first.
  private static func distance(from typed: [UInt8], to name: [UInt8]) -> (ofPart: Int, ofWhole: Int) {
    func edits(to name: [UInt8]) -> Int {
      var rows = [Array(0...name.count)]
      for (i, byte) in typed.enumerated() {
        var row = [i + 1]
        for j in name.indices {
          var best = Swift.min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (byte == name[j] ? 0 : 1))
          if i > 0, j > 0, byte == name[j - 1], typed[i - 1] == name[j] {
            best = Swift.min(best, rows[i - 1][j - 1] + 1)
          }
          row.append(best)
        }
        rows.append(row)
      }
      return rows[typed.count][name.count]
    }
    let whole = edits(to: name)
    guard typed.count >= 4, typed.count < name.count else { return (whole, whole) }
    let part = Swift.min(edits(to: name.suffix(typed.count)), edits(to: Array(name.prefix(typed.count))))
    return (Swift.min(whole, Swift.max(1, part)), whole)
  }
}

extension Int {
  /// Reads ASCII digits and nothing else; `Int("+5")` would accept a sign.
  @inlinable
  package init?(digits: some Collection<UInt8>) {
    guard !digits.isEmpty else { return nil }
    self = 0
    for byte in digits {
      guard (0x30...0x39).contains(byte), self <= (Int.max - Int(byte - 0x30)) / 10 else { return nil }
      self = self * 10 + Int(byte - 0x30)
    }
  }

  package func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }
}

extension StringProtocol {
  /// With its first letter in upper case.
  package var titled: String { prefix(1).uppercased() + dropFirst() }
}

extension String {
  /// The entries of a list that has commas between them.
  package var listEntries: [String] { parts(separatedBy: ",").map(\.trimmed).filter { !$0.isEmpty } }
}
