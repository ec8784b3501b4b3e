/// A dotted name resolved against the model: some relationships, then perhaps a field, then whatever is left.
struct FieldPath {
  private(set) var relationships: [Relationship] = []
  private(set) var field: Field?
  private(set) var rest: ArraySlice<String>
  /// The resource that the relationships lead to.
  private(set) var resource: Resource

  init(_ name: String, from start: Resource) throws(InvalidValue) {
    resource = start
    rest = name.parts(separatedBy: ".")[...]
    while let segment = rest.first {
      field = resource.field(named: segment)
      if field != nil {
        rest.removeFirst()
        return
      }
      guard let relationship = resource.relationship(named: segment) else { return }
      guard relationships.count < QueryLimits.pathLength else {
        throw InvalidValue("crosses too many relationships; the limit is \(QueryLimits.pathLength)")
      }
      relationships.append(relationship)
      resource = relationship.target
      rest.removeFirst()
    }
  }

  /// Why the path did not reach a field.
  func missingField(otherNames: [String] = []) -> InvalidValue {
    let names = resource.visibleFields.map(\.name) + resource.relationships.map(\.name)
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

extension InvalidValue {
  /// The reason as a whole sentence about `subject`.
  package func sentence(about subject: String) -> String {
    "\(subject.quoted) \(reason)\(reason.hasSuffix("?") || reason.hasSuffix(".") ? "" : ".")"
  }
}
