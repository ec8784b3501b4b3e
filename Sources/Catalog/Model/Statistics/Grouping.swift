/// One key by which statistics group records, such as `genres`, `cast.name` or `releaseYear:10`.
package struct Grouping: Sendable {
  package enum Step: Equatable, Sendable {
    case integers(Int)
    case decimals(Double)
    case year, month
  }

  /// As it was given, without its step.
  package let name: String
  /// The relationships that lead to the field. At most one of them is to-many.
  package let path: [Relationship]
  package let field: Field
  /// Whether the field belongs to the links of the path's last relationship.
  package let isOnLink: Bool
  package let step: Step?

  package init(_ text: String, of resource: Resource) throws(InvalidValue) {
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
    guard field.kind != .longText else { throw InvalidValue("is a long text, which has no groups; use another field") }
    (name, path, self.field, isOnLink) = (parts[0], found.relationships, field, found.isOnLink)
    step = parts.count == 1 ? nil : try Self.step(parts.dropFirst().joined(separator: ":"), of: field)
  }

  private static func step(_ text: String, of field: Field) throws(InvalidValue) -> Step {
    switch field.kind {
    case .integer:
      if let size = Int(digits: text.utf8), size > 0 { return .integers(size) }
      throw InvalidValue("needs a whole number above 0 as its step, as in '\(field.name):10'")
    case .decimal:
      if let size = Double(text), (1e-6...1e15).contains(size) { return .decimals(size) }
      throw InvalidValue("needs a number from 0.000001 to 1e15 as its step, as in '\(field.name):0.5'")
    case .date, .timestamp:
      if text == "year" || text == "month" { return text == "year" ? .year : .month }
      throw InvalidValue("needs 'year' or 'month' as its step")
    default: throw InvalidValue("has a step, which only numbers and dates take; leave it out")
    }
  }
}
