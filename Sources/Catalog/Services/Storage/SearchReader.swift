import MarqueeModel

/// What the search box reads.
package protocol SearchReader {
  func vocabulary(of resource: Resource) throws -> Vocabulary
  /// The first few records of a selection that have a name like the pattern.
  func matches(in selection: Selection, like pattern: NamePattern, first order: NameMatch.Order, limit: Int) throws
    -> [NameMatch]
}

/// A record that may be what someone is looking for.
package struct NameMatch {
  package enum Order {
    case bestKnown(withNames: Bool)
    /// Those whose label has about so many characters come first. They come with their names.
    case nearest(toLength: Int)
  }

  package let id: Int
  /// The value of the resource's field for this, or else the number of the record's links.
  package let popularity: Int
  /// Whether `popularity` is that field's value. It is read only together with the names.
  package let hasVotes: Bool
  package let names: [String]

  package init(id: Int, popularity: Int, hasVotes: Bool = false, names: [String] = []) {
    self.id = id
    self.popularity = popularity
    self.hasVotes = hasVotes
    self.names = names
  }
}
