import MarqueeModel

/// Finds well-formed names for new fields of a resource, which none of its members has.
package struct FieldNamer {
  private static let longestStem = 30

  /// In lower case.
  private var taken: Set<String>

  package init(for resource: Resource) {
    let positions = resource.relationships.compactMap { $0.junction?.position?.name.lowercased() }
    taken = Set(ReservedNames.members(of: resource).keys).union(positions)
  }

  /// The words in camel case. A name that is taken or unwanted gets `prefix` in front, and then a number behind.
  /// - Parameter words: Of lower-case ASCII letters and digits.
  package mutating func name(from words: [String], orPrefixed prefix: String, unless isUnwanted: (String) -> Bool)
    -> String
  {
    let stem = String(words.dropFirst().reduce(words.first ?? "") { $1.prefixed(by: $0) }.prefix(Self.longestStem))
    var name = stem.first?.isLetter == true && !isUnwanted(stem) ? stem : stem.prefixed(by: prefix)
    var number = 0
    while !taken.insert(name.lowercased()).inserted {
      number += 1
      name = stem.prefixed(by: prefix) + (number > 1 ? String(number) : "")
    }
    return name
  }
}
