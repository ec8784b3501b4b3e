import MarqueeModel

/// Finds the records that have something in common with others. Each look-up uses an index and has a limit, so none
/// takes longer in a larger catalog. It is only for resources that are not owned.
package protocol TraitReader {
  /// For each of some records, its first few links across a many-to-many relationship.
  func firstLinks(across relationship: Relationship, of ids: [Int], limit: Int) throws -> [[LinkedTarget]]
  /// For each of some targets of a many-to-many relationship, all the records that are linked to it.
  func holders(linkedAcross relationship: Relationship, to targetIDs: [Int]) throws -> [[Holder]]
  /// For each value, up to `limit` records that have it in an indexed field, or as an entry of a list.
  func holders(of values: [Value], in field: Field, of resource: Resource, limit: Int) throws -> [[Holder]]
  /// Up to `limit` records that have a folded word in one of their names.
  func holders(ofWordInName word: String, of resource: Resource, limit: Int) throws -> [Holder]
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
