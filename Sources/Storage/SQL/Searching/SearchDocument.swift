import MarqueeModel

/// What the search index holds for a record: its tokens, separated by spaces.
///
/// Each token of a title or name starts with a mark, and a hash of the whole name is one more token. So each tier of
/// relevance is a separate look-up, however common the word is in other fields. No mark can occur inside a token.
///
/// The tokens of a field that fewer callers see than its resource have a mark of their own too. A search looks for that
/// mark only if its caller's schema has such a field.
///
/// The document ends with the tokens that only the search box uses: the keys and compounds of each `SearchName`, and
/// its words and keys in their `ForgivingForm`.
enum SearchDocument {
  private static let titleMark = "¦"
  private static let wholeMark = "§"
  private static let keyMark = "¶"
  private static let compoundMark = "¤"
  private static let forgivingMark = "±"
  private static let hiddenMarks: [Visibility: String] = [.members: "†", .staff: "‡"]
  /// Keeps a phrase from running on into the next field.
  private static let fieldEnd = "¬"
  /// Both engines limit the length of a token, so a longer one is cut and ends in a hash of itself.
  private static var tokenLimit: Int { Search.longestPrefix }
  /// The most bytes of forgiving forms in one document. It is less than the room between a document's size limit and
  /// PostgreSQL's, so a record that was stored without these forms can always be indexed with them.
  private static let forgivingLimit = 40_000

  static func text(of values: [Value], for fields: [Field]) -> String {
    var text: [UInt8] = []
    text.reserveCapacity(values.reduce(32) { $0 + 2 * ($1.text?.utf8.count ?? 0) })
    var names: [SearchName] = []
    func add(_ folded: String, of field: Field) {
      let isTitle = field.traits.contains(.searchedFirst)
      let mark = isTitle ? titleMark : field.narrowedVisibility.flatMap { hiddenMarks[$0] }
      if isTitle { names.append(SearchName(folded: folded)) }
      if !text.isEmpty { text.append(0x20) }
      text += (isTitle ? whole(Tokenizer.tokens(in: folded)) : fieldEnd).utf8
      Tokenizer.forEachToken(in: folded) { token in
        text.append(0x20)
        if let mark { text += mark.utf8 }
        if token.count <= tokenLimit {
          text += token
        } else {
          text += bounded(String(decoding: token, as: UTF8.self)).utf8
        }
      }
    }
    for (field, value) in zip(fields, values) {
      for single in value.text.map({ [$0] }) ?? value.list {
        for form in single.searchedForms { add(form, of: field) }
      }
    }
    for name in names {
      for key in name.keys { text += " \(keyMark)\(key)".utf8 }
      for compound in name.compounds { text += " \(compoundMark)\(compound)".utf8 }
    }
    text += forgivingText(of: names).utf8
    return String(decoding: text, as: UTF8.self)
  }

  /// Leaves out each name that would take the text beyond its limit.
  private static func forgivingText(of names: [SearchName]) -> String {
    var text = ""
    for name in names {
      guard let (words, keys) = name.forgiving else { continue }
      let tokens = words.map(bounded) + keys.map { keyMark + $0 }
      let addition = tokens.map { " " + forgivingMark + $0 }.joined()
      if text.utf8.count + addition.utf8.count <= forgivingLimit { text += addition }
    }
    return text
  }

  /// The words and compounds of the names in a document that belong in a `Vocabulary`.
  static func vocabulary(in document: String) -> [String] {
    var document = document
    return document.withUTF8 { bytes in
      bytes.split(separator: 0x20).compactMap { token in
        guard token.starts(with: titleMark.utf8) || token.starts(with: compoundMark.utf8) else { return nil }
        let word = String(decoding: token.dropFirst(titleMark.utf8.count), as: UTF8.self)
        guard Vocabulary.takes(word) else { return nil }
        return token.starts(with: titleMark.utf8) ? word : "\(Vocabulary.compoundMark)\(word)"
      }
    }
  }

  /// The different short starts of the keys in a document.
  static func shortStarts(in document: String) -> [String] {
    let keys = document.utf8.split(separator: 0x20).filter { $0.starts(with: keyMark.utf8) }
    let starts = keys.map { Substring($0).unicodeScalars.dropFirst().prefix(NamePattern.shortStartLength) }
    return Array(Set(starts.map { String($0) }))
  }

  /// The token from which a word of a `Vocabulary` was taken.
  static func token(for word: String) -> String {
    word.utf8.starts(with: Vocabulary.compoundMark.utf8)
      ? compoundMark + String(word.unicodeScalars.dropFirst()) : titleMark + word
  }

  static func pattern(for name: NamePattern) -> SearchPattern {
    func patterns(for spelling: Spelling) -> [SearchPattern] {
      var marks = spelling.isCompound.map { [$0 ? compoundMark : titleMark] } ?? [titleMark, compoundMark]
      // A name whose forgiving form is the name itself has only the usual tokens.
      if spelling.isForgiving { marks.append(forgivingMark) }
      return marks.map { mark in
        .phrase(spelling.words.map { mark + bounded($0) }, isPrefix: spelling.isPrefix)
      }
    }
    switch name {
    case .keys(let keys, let isPrefix): return .any(keys.map { .phrase([keyMark + $0], isPrefix: isPrefix) })
    case .forgivingKeys(let keys, let isPrefix):
      let tokens = keys.flatMap { [keyMark + $0, forgivingMark + keyMark + $0] }
      return .any(tokens.map { .phrase([$0], isPrefix: isPrefix) })
    case .words(let words): return .all(words.map { .any($0.flatMap(patterns)) })
    case .both(let first, let second): return .all([pattern(for: first), pattern(for: second)])
    }
  }

  static func whole(_ tokens: [String]) -> String { wholeMark + hash(tokens.joined(separator: " ")) }

  static func phrase(inTitle term: Search.Term) -> SearchPattern { phrase(term, marked: titleMark) }

  /// The term in any of a resource's searched fields other than its names.
  static func phrases(inTexts term: Search.Term, of resource: Resource) -> [SearchPattern] {
    let hidden = Set(resource.fields.compactMap { $0.traits.contains(.searched) ? $0.narrowedVisibility : nil })
    return ([""] + hidden.sorted().compactMap { hiddenMarks[$0] }).map { phrase(term, marked: $0) }
  }

  private static func phrase(_ term: Search.Term, marked mark: String) -> SearchPattern {
    .phrase(term.tokens.map { mark + bounded($0) }, isPrefix: term.isPrefix)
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
  case any([SearchPattern])
  case excluding(SearchPattern, SearchPattern)

  /// Every term, each in any field.
  init(_ search: Search, in resource: Resource) {
    self = .all(
      search.terms.map {
        .any([SearchDocument.phrase(inTitle: $0)] + SearchDocument.phrases(inTexts: $0, of: resource))
      })
  }

  /// The same matches in three parts: exact titles, other hits in titles, and the rest.
  static func tiers(of search: Search, in resource: Resource) -> [SearchPattern] {
    let exact = SearchPattern.phrase([SearchDocument.whole(search.wholeText)], isPrefix: false)
    let inTitle = SearchPattern.all(search.terms.map { SearchDocument.phrase(inTitle: $0) })
    // A search for a single term can use shorter patterns. That saves two phrases, each of which costs a look-up in
    // every segment of the index.
    if search.terms.count == 1, search.terms[0].tokens == search.wholeText {
      return [
        exact, .excluding(inTitle, exact),
        .excluding(.any(SearchDocument.phrases(inTexts: search.terms[0], of: resource)), inTitle),
      ]
    }
    return [
      .all([exact, inTitle]), .excluding(inTitle, exact), .excluding(SearchPattern(search, in: resource), inTitle),
    ]
  }
}
