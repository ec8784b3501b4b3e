import Catalog
import CatalogModel

/// What the search index holds for a record: its tokens, separated by spaces.
///
/// The tokens of a title or name are marked, and its whole text is one token more. Each tier of relevance is then a
/// look-up of its own, however common the word is elsewhere. No mark can occur in a token.
enum SearchDocument {
  private static let titleMark = "¦"
  private static let wholeMark = "§"
  /// Keeps a phrase from running on into the next field.
  private static let fieldEnd = "¬"
  /// Both engines limit the length of a token, so a longer one is cut and ends in a hash of itself.
  private static let tokenLimit = 200

  static func text(of values: [Value], for fields: [Field]) -> String {
    var text: [UInt8] = []
    text.reserveCapacity(values.reduce(32) { $0 + 2 * ($1.text?.utf8.count ?? 0) })
    func add(_ value: String, of field: Field) {
      let (folded, isTitle) = (value.folded, field.traits.contains(.searchedFirst))
      if !text.isEmpty { text.append(0x20) }
      text += (isTitle ? whole(Tokenizer.tokens(in: folded)) : fieldEnd).utf8
      Tokenizer.forEachToken(in: folded) { token in
        text.append(0x20)
        if isTitle { text += titleMark.utf8 }
        if token.count <= tokenLimit {
          text += token
        } else {
          text += bounded(String(decoding: token, as: UTF8.self)).utf8
        }
      }
    }
    for (field, value) in zip(fields, values) {
      if let single = value.text { add(single, of: field) }
      for element in value.list { add(element, of: field) }
    }
    return String(decoding: text, as: UTF8.self)
  }

  static func whole(_ tokens: [String]) -> String { wholeMark + hash(tokens.joined(separator: " ")) }

  static func phrase(_ term: Search.Term, inTitle: Bool) -> SearchPattern {
    .phrase(term.tokens.map { (inTitle ? titleMark : "") + bounded($0) }, isPrefix: term.isPrefix)
  }

  private static func bounded(_ token: String) -> String {
    guard
      token.utf8.count > tokenLimit * 4 || (token.utf8.count > tokenLimit && token.unicodeScalars.count > tokenLimit)
    else { return token }
    return String(token.unicodeScalars.prefix(tokenLimit)) + wholeMark + hash(token)
  }

  private static func hash(_ text: String) -> String { String(Checksum.of(Array(text.utf8)), radix: 36) }
}

/// What a search document must hold. A token has no ASCII in it but lower-case letters and digits.
package indirect enum SearchPattern: Sendable {
  case phrase([String], isPrefix: Bool)
  case all([SearchPattern])
  case either(SearchPattern, SearchPattern)
  case excluding(SearchPattern, SearchPattern)

  /// Every term, each in any field.
  init(_ search: Search) {
    self = .all(
      search.terms.map { .either(SearchDocument.phrase($0, inTitle: true), SearchDocument.phrase($0, inTitle: false)) })
  }

  /// The same matches in three parts: exact titles, other hits in titles, and the rest.
  static func tiers(of search: Search) -> [SearchPattern] {
    let exact = SearchPattern.phrase([SearchDocument.whole(search.wholeText)], isPrefix: false)
    let inTitle = SearchPattern.all(search.terms.map { SearchDocument.phrase($0, inTitle: true) })
    return [.all([exact, inTitle]), .excluding(inTitle, exact), .excluding(SearchPattern(search), inTitle)]
  }
}
