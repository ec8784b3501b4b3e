/// The apostrophe that keeps a spreadsheet from running a cell as a formula.
///
/// A text that would look guarded already is guarded once more, so that every text comes back as it was.
enum FormulaGuard {
  static func adding(to text: String) -> String { needsGuard(text) ? "'" + text : text }

  static func removing(from text: String) -> String {
    text.utf8.first == UInt8(ascii: "'") && needsGuard(text) ? String(text.unicodeScalars.dropFirst()) : text
  }

  private static func needsGuard(_ text: String) -> Bool {
    text.utf8.first { $0 != UInt8(ascii: "'") }.map("=+-@\t\r".utf8.contains) ?? false
  }
}
