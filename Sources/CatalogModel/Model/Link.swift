/// The links between films and another resource, which both directions of a many-to-many relationship share.
package final class Junction: Declaration {
  package static let all: [Junction] = [.characters, .cast]
  package static let highestBilling = 1_000_000_000
  package static let billing = Field(
    "billing", .integer(1...highestBilling), "The place in the film's credits, from 1.", example: 1)

  /// The name of the relationship on the film.
  package let name: String
  package let other: Resource
  /// The first is `billing`.
  package let attributes: [Field]

  init(_ name: String, other: Resource, attributes: [Field]) {
    self.name = name
    self.other = other
    self.attributes = attributes
  }

  private static let directions = all.map { junction in Relationship.all.filter { $0.junction == junction } }

  package var relationships: [Relationship] { Self.all.firstIndex(of: self).map { Self.directions[$0] } ?? [] }
}

package struct Link: Equatable, Sendable {
  package let junction: Junction
  package let filmID: Int
  package let otherID: Int
  /// In the order of `junction.attributes`.
  package var attributes: [Value]

  package init(_ junction: Junction, filmID: Int, otherID: Int, attributes: [Value]) {
    self.junction = junction
    self.filmID = filmID
    self.otherID = otherID
    self.attributes = attributes
  }

  /// The id at one end.
  package func id(of resource: Resource) -> Int { resource == .films ? filmID : otherID }
}
