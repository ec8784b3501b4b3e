import MarqueeModel

/// The tie-breaker values that the rows of one file have given each record, called the record's claims. A later row
/// with other values describes another record. Two rows for `Dune` with different directors are two films, for example.
final class ValuesSeenInFile {
  let resource: Resource
  /// Fields whose values together count as one more tie-breaker. They are used where the resource has no better way to
  /// tell rows apart.
  let comparedFields: [Field]
  /// Each page holds the marks of a run of ids, which takes far less memory than an entry for each record.
  private var pages: [Int: [Namesakes.Mark]] = [:]
  private static let pageSize = 64

  init(for resource: Resource, comparing fields: [Field]) {
    self.resource = resource
    comparedFields = fields
  }

  /// The number of tie-breakers, with the compared fields as the last.
  private var width: Int { resource.matchRule.tieBreakers.count + 1 }

  func markOfComparedFields(_ value: (Field) -> Value?) -> Namesakes.Mark {
    comparedFields.isEmpty ? Namesakes.unset : comparedFields.map { Namesakes.mark(of: value($0)) }.hashValue | 1
  }

  /// The hashes of a row's tie-breakers, followed by that of its source id, its compared fields or its brackets.
  func marks(of draft: Draft) -> [Namesakes.Mark] {
    resource.matchRule.tieBreakers.map { Namesakes.mark(of: draft.values.given($0)) }
      + [
        draft.sourceID.map { $0.hashValue | 1 }
          ?? (comparedFields.isEmpty ? markOfBrackets(in: draft) : markOfComparedFields(draft.given))
      ]
  }

  /// `Mill (Yellow)` and `Mill (Blue)` are two films, although each may be the stored `Mill`.
  private func markOfBrackets(in draft: Draft) -> Namesakes.Mark {
    Namesakes.mark(of: draft.label.map { .list(BracketedName($0).otherNames) })
  }

  subscript(id: Int) -> [Namesakes.Mark] {
    pages[id / Self.pageSize].map { Array($0.dropFirst(id % Self.pageSize * width).prefix(width)) }
      ?? Array(repeating: Namesakes.unset, count: width)
  }

  func allow(_ draft: Draft, for id: Int) -> Bool {
    zip(self[id], marks(of: draft)).allSatisfy { $0 == $1 || $0 == Namesakes.unset || $1 == Namesakes.unset }
  }

  /// Notes the row's values for a record. Returns whether the row gives any.
  func add(_ draft: Draft, for id: Int) -> Bool {
    let given = marks(of: draft)
    guard given.contains(where: { $0 != Namesakes.unset }) else { return false }
    var page =
      pages.removeValue(forKey: id / Self.pageSize) ?? Array(repeating: Namesakes.unset, count: Self.pageSize * width)
    for (place, mark) in zip((id % Self.pageSize * width)..., given) where page[place] == Namesakes.unset {
      page[place] = mark
    }
    pages[id / Self.pageSize] = page
    return true
  }
}
