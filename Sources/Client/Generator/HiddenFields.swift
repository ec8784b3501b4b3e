import MarqueeModel

/// The fields that some caller does not see, although they see the record or the link that has them.
struct HiddenFields {
  private var fields: Set<Field> = []

  init(in schema: Schema) throws {
    for audience in [Visibility.public, .members] {
      let view = try schema.view(for: audience)
      for resource in schema.resources {
        guard let seen = view.resource(named: resource.name) else { continue }
        add(resource.fields, missingFrom: seen.fields)
        for relationship in resource.relationships {
          guard let junction = relationship.junction,
            let seenJunction = seen.relationship(named: relationship.name)?.junction
          else { continue }
          add(junction.fields, missingFrom: seenJunction.fields)
        }
      }
    }
  }

  func contains(_ field: Field) -> Bool { fields.contains(field) }

  private mutating func add(_ all: [Field], missingFrom seen: [Field]) {
    let names = Set(seen.map(\.name))
    fields.formUnion(all.filter { !names.contains($0.name) })
  }
}
