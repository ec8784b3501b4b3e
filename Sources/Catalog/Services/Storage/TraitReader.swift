import MarqueeModel

/// Finds the records that have something in common with others. Each look-up uses an index, and the counts tell
/// beforehand how many records it will give. It is only for resources that are not owned.
package protocol TraitReader {
  /// For each of some records, its first few links across a many-to-many relationship.
  func firstLinks(across relationship: Relationship, of ids: [Int], limit: Int) throws -> [[LinkedTarget]]
  /// For each of some targets of a many-to-many relationship, all the records that are linked to it.
  func holders(linkedAcross relationship: Relationship, to targetIDs: [Int]) throws -> [[Holder]]
  /// How many records have a value, counted up to `limit`.
  func holderCount(of value: HeldValue, in resource: Resource, upTo limit: Int) throws -> Int
  /// All the records that have a value.
  func holders(of value: HeldValue, in resource: Resource) throws -> [Holder]
  /// Of the records that have a value, the `count` next below an id and the `count` next above it.
  func holders(of value: HeldValue, in resource: Resource, around id: Int, count: Int) throws -> [Holder]
}

package enum HeldValue {
  /// The value of an indexed field, or an entry of a list.
  case inField(Field, Value)
  /// A folded word in one of the record's names.
  case wordInName(String)
}

/// The record at the far end of a link.
package struct LinkedTarget {
  package let id: Int
  /// The link's position, or 1 if the links have none.
  package let position: Int
  /// How many records are linked to it across the same relationship.
  package let holderCount: Int

  package init(id: Int, position: Int, holderCount: Int) {
    self.id = id
    self.position = position
    self.holderCount = holderCount
  }
}

/// A record that has some value or link.
package struct Holder {
  package let id: Int
  /// The link's position, or 1 if there is none.
  package let position: Int

  package init(id: Int, position: Int = 1) {
    self.id = id
    self.position = position
  }
}
