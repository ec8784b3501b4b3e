/// One key by which statistics group records, such as `genres`, `cast.name` or `releaseYear:10`.
package struct Grouping: Sendable {
  package enum Step: Equatable, Sendable {
    case integers(Int)
    case decimals(Double)
    case year, month, day
  }

  /// As it was given, without its step.
  package let name: String
  /// The relationships that lead to the field. At most one of them is to-many.
  package let path: [Relationship]
  package let field: Field
  /// Whether the field belongs to the links of the path's last relationship.
  package let isOnLink: Bool
  package let step: Step?
  /// Decides the year, month and day of a timestamp.
  package let timeZone: NamedTimeZone

  package init(_ text: String, of resource: Resource, in timeZone: NamedTimeZone) throws(InvalidValue) {
    self.timeZone = timeZone
    let parts = text.parts(separatedBy: ":")
    let found = try FieldPath(parts[0], from: resource)
    if let order = found.resource.shelfOrder, found.field == nil, found.rest == [order.field.name] {
      throw InvalidValue("is only an order; use '\(order.source.name)'")
    }
    guard let field = found.field else { throw found.missingField() }
    guard found.rest.isEmpty else { throw InvalidValue("must end at the field '\(field.name)'") }
    guard found.relationships.count(where: \.isToMany) <= 1 else {
      throw InvalidValue("crosses more than one to-many relationship; the limit is one")
    }
    guard !field.isLongText else { throw InvalidValue("is a long text, which has no groups; use another field") }
    name = parts[0]
    path = found.relationships
    self.field = field
    isOnLink = found.isOnLink
    step = parts.count == 1 ? nil : try field.kind.step(parts.dropFirst().joined(separator: ":"), of: field.name)
  }
}
