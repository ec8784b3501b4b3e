import MarqueeJSON
import MarqueeModel

/// Finds the records whose names are closest to a typed text, in several resources at once.
///
/// It asks the index in rounds, from the closest kind of match to the loosest, and stops when it has enough records.
package struct SearchBox {
  package struct Hit: Hashable {
    /// The place of its selection among those that were searched.
    package let selection: Int
    package let id: Int
  }

  package static let defaultLimit = 10
  package static let limit = 100
  /// How many candidates are checked for typos, one by one. If more records match, this many of the best known are
  /// checked, and as many again whose length is nearest to that of the typed text.
  private static let comparedLimit = 150

  private let typed: TypedText
  private let selections: [Selection]
  private let limit: Int
  private let store: any CatalogReader
  private var found: [Hit: (closeness: Closeness, popularity: Int)] = [:]

  /// The best come first.
  package static func hits(for typed: TypedText, in selections: [Selection], limit: Int, from store: any CatalogReader)
    throws -> [Hit]
  {
    var box = SearchBox(typed: typed, selections: selections, limit: limit, store: store)
    try box.search()
    let ranked = box.found.sorted { left, right in
      (left.value.closeness, right.value.popularity, left.key.selection, left.key.id)
        < (right.value.closeness, left.value.popularity, right.key.selection, right.key.id)
    }
    return ranked.prefix(limit).map(\.key)
  }

  private mutating func search() throws {
    guard !typed.keys.isEmpty else { return }
    try add(.wholeName, like: .keys(typed.keys, isPrefix: false))
    guard typed.wordCount > 0 else { return }
    try addUniqueValues()
    let starts = NamePattern.keys(typed.keyStarts, isPrefix: true)
    if let word = typed.finishedWord { try add(.firstWords, like: .both(starts, .words([[word]]))) }
    try add(.startOfName, like: starts)
    // If three or more typed words are the start of a name, they are unlikely to have a typo.
    let isSpeltRightly = !found.isEmpty && typed.wordCount >= 3
    try add(.words, like: .words(typed.exactSpellings))
    if found.count < limit, !isSpeltRightly { try addCorrections(with: .typos) }
    if found.isEmpty { try addCorrections(with: .typosAndSpaces) }
  }

  /// Adds the records that match the pattern. They are all equally close, so the database can pick the best known.
  private mutating func add(_ kind: Closeness.Kind, like pattern: NamePattern) throws {
    guard found.count < limit else { return }
    for (place, selection) in selections.enumerated() {
      for match in try store.matches(in: selection, like: pattern, first: .bestKnown(withNames: false), limit: limit) {
        add(match, of: place, as: Closeness(kind))
      }
    }
  }

  private mutating func addUniqueValues() throws {
    let spellings = [
      Int(digits: typed.text.utf8).map { JSONValue($0) }, .string(typed.text), .string(typed.text.folded),
    ]
    for (place, selection) in selections.enumerated() {
      for field in selection.resource.uniqueFields where field != selection.resource.labelField {
        guard let value = spellings.lazy.compactMap({ try? $0.map(field.value) }).first else { continue }
        let holders = Selection(selection.resource, where: .and([.equals(field, value), selection.condition]))
        for id in try store.ids(of: holders) {
          add(NameMatch(id: id, popularity: 0, names: []), of: place, as: Closeness(.uniqueValue))
        }
      }
    }
  }

  private mutating func addCorrections(with tolerance: TypedText.Tolerance) throws {
    for (place, selection) in selections.enumerated() {
      let vocabulary = try store.vocabulary(of: selection.resource)
      guard let spellings = typed.spellings(in: vocabulary, with: tolerance) else { continue }
      let pattern = NamePattern.words(typed.telling(among: spellings))
      for order in [NameMatch.Order.bestKnown(withNames: true), .nearest(toLength: typed.text.count)] {
        let matches = try store.matches(in: selection, like: pattern, first: order, limit: Self.comparedLimit)
        for match in matches where found[Hit(selection: place, id: match.id)] == nil {
          guard let closeness = Closeness(of: match.names, to: typed, spelt: spellings) else { continue }
          add(match, of: place, as: closeness)
        }
        if matches.count < Self.comparedLimit { break }
      }
    }
  }

  /// A record that an earlier round has found keeps its closeness.
  private mutating func add(_ match: NameMatch, of selection: Int, as closeness: Closeness) {
    let hit = Hit(selection: selection, id: match.id)
    if found[hit] == nil { found[hit] = (closeness, match.popularity) }
  }
}
