/// The fact that two records are related across a many-to-many relationship, with the link's own fields.
package struct Link: Equatable, Sendable {
  /// What tells one link from every other.
  package struct Key: Hashable, Sendable {
    package let junction: Junction
    package let ownerID: Int
    package let memberID: Int

    package init(_ junction: Junction, ownerID: Int, memberID: Int) {
      self.junction = junction
      self.ownerID = ownerID
      self.memberID = memberID
    }

    /// Returns `nil` for a relationship that is not many-to-many.
    package init?(_ relationship: Relationship, from sourceID: Int, to targetID: Int) {
      guard case .junction(let junction, let end) = relationship.storage else { return nil }
      self.init(junction, ownerID: end == .owner ? sourceID : targetID, memberID: end == .owner ? targetID : sourceID)
    }

    package func id(at end: Junction.End) -> Int { end == .owner ? ownerID : memberID }
  }

  package let key: Key
  /// In the order of `junction.fields`.
  package private(set) var values: [Value]

  package init(_ key: Key, values: [Value]) {
    self.key = key
    self.values = values
  }

  /// A new link, whose fields have their defaults.
  package init(_ key: Key) { self.init(key, values: key.junction.fields.map { $0.defaultValue ?? $0.unset }) }

  package var junction: Junction { key.junction }

  package subscript(field: Field) -> Value {
    get { values[junction.fields.place(of: field)] }
    set { values[junction.fields.place(of: field)] = newValue }
  }
}
