/// Collects the names of the tables that a connection's statements read, or of those that they write.
///
/// It finds them in the statements' text, so no query can forget to report one. That is safe because the text holds
/// only the program's own words: keywords in upper case, and names in lower case. A word that is no table's name may be
/// collected too.
package final class TableUse {
  enum Kind { case reading, writing }

  private let kind: Kind
  private var lastStatement = ""
  private(set) var names: Set<String> = []

  init(_ kind: Kind) { self.kind = kind }

  package func note(_ statement: String) {
    guard statement != lastStatement, kind == .reading || !statement.utf8.starts(with: "SELECT".utf8) else { return }
    lastStatement = statement
    var followsWritingKeyword = false
    lastStatement.withUTF8 { text in
      Self.forEachWord(in: text) { word in
        if word[0] < UInt8(ascii: "a") {
          followsWritingKeyword = followsWritingKeyword || Self.isWritingKeyword(word)
        } else if exchange(&followsWritingKeyword, with: false) || kind == .reading {
          names.insert(String(decoding: word, as: UTF8.self))
        }
      }
    }
  }

  /// Notes a table that no statement names, because its contents come from memory.
  func note(table: SQL) { names.insert(table.text) }

  private static func isWritingKeyword(_ word: UnsafeBufferPointer<UInt8>) -> Bool {
    word.elementsEqual("INSERT".utf8) || word.elementsEqual("UPDATE".utf8) || word.elementsEqual("DELETE".utf8)
  }

  /// Leaves out the words on either side of a dot, which are an alias and its column.
  private static func forEachWord(in text: UnsafeBufferPointer<UInt8>, _ visit: (UnsafeBufferPointer<UInt8>) -> Void) {
    var start = 0
    var hasDot = false
    for end in 0...text.count {
      switch end < text.count ? text[end] : 0 {
      case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"),
        UInt8(ascii: "0")...UInt8(ascii: "9"), UInt8(ascii: "_"):
        continue
      case UInt8(ascii: "."): hasDot = true
      default:
        if start < end, !hasDot { visit(UnsafeBufferPointer(rebasing: text[start..<end])) }
        start = end + 1
        hasDot = false
      }
    }
  }
}
