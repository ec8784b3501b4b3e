/// Which fields of a record to show, and which related records to put in place.
///
///     var shape = Shape(films)
///     try shape.select(["title"])
///     try shape.include("characters.films")
package struct Shape: Hashable, Sendable {
  package struct Include: Hashable, Sendable {
    package let relationship: Relationship
    /// For each parent.
    package var limit = QueryLimits.defaultPageSize
    package var sort: Sort
    package var filter: IncludeFilter?
    package var shape: Shape
  }

  package let resource: Resource
  /// `nil` for all of them.
  package private(set) var fields: [Field]?
  package private(set) var includes: [Include] = []

  package init(_ resource: Resource) { self.resource = resource }

  /// Shows only the id and these fields.
  package init(_ resource: Resource, fields: [Field]?) {
    self.resource = resource
    self.fields = fields
  }

  package var isWholeRecord: Bool { fields == nil && includes.isEmpty }

  /// Whether an include at any depth has a filter or a seed, which other requests are unlikely to share.
  package var holdsRequestValues: Bool {
    includes.contains { $0.filter != nil || $0.sort.seed != nil || $0.shape.holdsRequestValues }
  }

  /// Whether the database may work on an include's filter for long without looking at the clock.
  package var isHardToInterrupt: Bool {
    includes.contains { $0.filter?.condition.scansLongText == true || $0.shape.isHardToInterrupt }
  }

  /// Adds a dotted path of relationships, and each step on the way to it.
  package mutating func include(_ path: String) throws(InvalidValue) {
    let names = path.parts(separatedBy: ".")
    guard names.count <= QueryLimits.includeDepth else {
      throw InvalidValue("has \(path.quoted), which is deeper than the limit of \(QueryLimits.includeDepth)")
    }
    try include(names[...])
  }

  private mutating func include(_ names: ArraySlice<String>) throws(InvalidValue) {
    guard let name = names.first else { return }
    guard let relationship = resource.readableRelationship(named: name) else {
      let advice = name.suggestion(from: resource.readableRelationships.map(\.name))
      throw InvalidValue("names \(name.quoted), which is not a relationship of \(resource.name). \(advice)")
    }
    let index = includes.firstIndex { $0.relationship == relationship } ?? includes.count
    if index == includes.count {
      includes.append(
        Include(relationship: relationship, sort: .standard(through: relationship), shape: Shape(relationship.target)))
    }
    try includes[index].shape.include(names.dropFirst())
  }

  /// Narrows the record to the id and these fields. Naming what is shown anyway, an include or `link`, is harmless.
  package mutating func select(_ names: [String]) throws(InvalidValue) {
    var selected = fields ?? []
    for name in names where name != "link" && !includes.contains(where: { $0.relationship.name == name }) {
      guard let field = resource.field(named: name) else {
        let advice =
          resource.readableRelationship(named: name) == nil
          ? name.suggestion(from: resource.visibleFields.map(\.name)) : "Ask for it with 'include'."
        throw InvalidValue("names \(name.quoted), which is not a field of \(resource.name). \(advice)")
      }
      selected.append(field)
    }
    fields = selected
  }

  /// Throws if a record with its to-one includes is more than one row of a query can hold.
  package func checkWidth() throws(InvalidValue) {
    let (includeCount, fieldCount) = try width()
    guard includeCount <= QueryLimits.joinedIncludes else {
      throw InvalidValue(
        "has over the limit of \(QueryLimits.joinedIncludes) to-one relationships for one record; include fewer")
    }
    guard fieldCount <= QueryLimits.joinedFields else {
      throw InvalidValue(
        "puts over the limit of \(QueryLimits.joinedFields) fields in one record; narrow them with 'fields.PATH'")
    }
  }

  private func width() throws(InvalidValue) -> (includes: Int, fields: Int) {
    var total = (includes: 0, fields: fields.map { min($0.count + 1, resource.fields.count) } ?? resource.fields.count)
    for include in includes {
      // A to-many include is a query of its own, and takes only its count from this row.
      guard !include.relationship.isToMany else {
        try include.shape.checkWidth()
        total.fields += 1
        continue
      }
      let inner = try include.shape.width()
      total = (total.includes + 1 + inner.includes, total.fields + inner.fields)
    }
    return total
  }

  /// Changes the include at a dotted path.
  package mutating func adjust(_ path: ArraySlice<String>, _ change: (inout Include) throws(InvalidValue) -> Void)
    throws(InvalidValue)
  {
    guard let index = includes.firstIndex(where: { $0.relationship.name == path.first }) else {
      throw InvalidValue("is about a relationship that is not included; add it to 'include'")
    }
    if path.count == 1 {
      try change(&includes[index])
    } else {
      try includes[index].shape.adjust(path.dropFirst(), change)
    }
  }
}
