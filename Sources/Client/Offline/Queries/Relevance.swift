import MarqueeText

/// Judges how well a record matches `q`. The copy has no search index, so each candidate's texts are read.
struct Relevance {
  enum Tier: Int {
    /// One of the record's names is the whole search.
    case exactName = 1
    /// Every term is in a name.
    case inNames
    /// Every term is in some searched field.
    case anywhere
  }

  private typealias Token = [UInt8]

  private struct Term {
    let tokens: [Token]
    let isPrefix: Bool

    /// Whether its tokens follow each other somewhere in a text.
    func occurs(in text: [Token]) -> Bool {
      text.indices.dropLast(tokens.count - 1).contains { start in
        tokens.indices.allSatisfy { place in
          let found = text[start + place]
          return isPrefix && place == tokens.count - 1 ? found.starts(with: tokens[place]) : found == tokens[place]
        }
      }
    }
  }

  private let fields: [CopyField]
  private let terms: [Term]
  private let wholeText: [Token]

  init(of search: Search, in resource: CopyResource) {
    fields = resource.fields.filter { $0.searched != nil }
    wholeText = search.wholeText.map { Token($0.utf8) }
    terms = search.terms.map { term in
      let isShort = (term.tokens.last?.unicodeScalars.count ?? 0) <= Search.longestPrefix
      return Term(tokens: term.tokens.map { Token($0.utf8) }, isPrefix: term.isPrefix && isShort)
    }
  }

  /// The tier of the record `a`, or null if it does not match. `define(in:)` must come first.
  var sql: SQL { "relevance(\(fields.map { "a.\($0.column)" as SQL }.joined(by: ", ")))" }

  func define(in database: Database) throws {
    // A statement may ask for one record's tier several times in a row: to filter, to sort and to show it.
    var last: (values: [StoredValue], tier: StoredValue)?
    try database.define(function: "relevance") { values in
      if let last, last.values == values { return last.tier }
      let tier = tier(of: values).map { StoredValue.integer($0.rawValue) } ?? .null
      last = (values, tier)
      return tier
    }
  }

  /// - Parameter values: One for each searched field.
  private func tier(of values: [StoredValue]) -> Tier? {
    guard !terms.isEmpty else { return nil }
    let names = promisingTexts(among: values, searched: .name)
    let absent = terms.filter { term in !names.contains(where: term.occurs) }
    if absent.isEmpty { return names.contains(wholeText) ? .exactName : .inNames }
    let texts = promisingTexts(among: values, searched: .text)
    return absent.allSatisfy { term in texts.contains(where: term.occurs) } ? .anywhere : nil
  }

  /// The tokens of each text in which some term may start. Most texts have none, and their tokens are never copied.
  private func promisingTexts(among values: [StoredValue], searched: CopyField.Searching) -> [[Token]] {
    var found: [[Token]] = []
    for (field, value) in zip(fields, values) where field.searched == searched {
      guard let stored = value.text else { continue }
      for text in field.type == .textList ? (try? value.entries()) ?? [] : [stored] {
        for form in text.searchedForms where mayHoldTerm(form) {
          var tokens: [Token] = []
          Tokenizer.forEachToken(in: form) { tokens.append(Token($0)) }
          found.append(tokens)
        }
      }
    }
    return found
  }

  private func mayHoldTerm(_ folded: String) -> Bool {
    let bytes = Token(folded.utf8)
    return terms.contains { term in
      guard let token = term.tokens.first, let first = token.first else { return false }
      return bytes.indices.contains { bytes[$0] == first && bytes[$0...].starts(with: token) }
    }
  }
}
