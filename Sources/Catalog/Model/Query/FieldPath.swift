/// A dotted name resolved against the model: some relationships, then perhaps a field, then whatever is left.
struct FieldPath {
  private(set) var relationships: [Relationship] = []
  private(set) var field: Field?
  private(set) var rest: ArraySlice<String>
  /// The resource that the relationships lead to.
  private(set) var resource: Resource

  /// The links through which that resource is reached, if it is.
  private(set) var junction: Junction?
  /// Whether the field is one of those links', as in `link.position`.
  private(set) var isOnLink = false

  /// - Parameter startJunction: The links through which `start` is reached, if it is.
  init(_ name: String, from start: Resource, through startJunction: Junction? = nil) throws(InvalidValue) {
    resource = start
    junction = startJunction
    rest = name.parts(separatedBy: ".")[...]
    while let segment = rest.first {
      if segment == "link" {
        try enterLink()
        return
      }
      field = resource.field(named: segment)
      if field != nil {
        rest.removeFirst()
        return
      }
      guard let relationship = resource.readableRelationship(named: segment) else { return }
      guard relationships.count < QueryLimits.pathLength else {
        throw InvalidValue("crosses too many relationships; the limit is \(QueryLimits.pathLength)")
      }
      relationships.append(relationship)
      resource = relationship.target
      junction = relationship.junction
      rest.removeFirst()
    }
  }

  private mutating func enterLink() throws(InvalidValue) {
    guard let junction else {
      throw InvalidValue(
        "has 'link' where there is none. It follows a many-to-many relationship, or filters the list of one.")
    }
    let name = rest.dropFirst().first ?? ""
    field = junction.field(named: name)
    guard field != nil else {
      throw InvalidValue(
        "names \(name.quoted), which is not a field of these links. \(name.suggestion(from: junction.fields.map(\.name)))"
      )
    }
    rest = rest.dropFirst(2)
    isOnLink = true
  }

  /// Whether the path leads to the id of a user, for which a filter may say `me`.
  var endsAtUserID: Bool { field == .userID || (field == .id && resource == .users) }

  /// Moves a test of the path's field to the link, if the field is there.
  func placing(_ condition: Condition) -> Condition {
    guard isOnLink, let junction else { return condition }
    switch condition {
    case .test(let field, let test): return .link(junction, field, test)
    case .not(let inner): return .not(placing(inner))
    default: return condition
    }
  }

  /// Why the path did not reach a field.
  func missingField(otherNames: [String] = []) -> InvalidValue {
    let names = resource.visibleFields.map(\.name) + resource.readableRelationships.map(\.name)
    guard let unknown = rest.first else {
      let example = (relationships.map(\.name) + [(resource.labelField ?? resource.visibleFields.first ?? .id).name])
        .joined(separator: ".")
      return InvalidValue("is a relationship; name one of its fields, as in '\(example)'")
    }
    let subject = relationships.isEmpty && rest.count == 1 ? "is not" : "names \(unknown.quoted), which is not"
    let known = relationships.isEmpty ? names + otherNames : names
    return InvalidValue("\(subject) a field of \(resource.name). \(unknown.suggestion(from: known))")
  }
}
