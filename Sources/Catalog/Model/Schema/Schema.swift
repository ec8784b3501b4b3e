/// A declaration that contradicts itself.
package struct SchemaError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// A catalog's resources and relationships, connected and checked. It never changes once it is made.
///
/// Tables, routes, the OpenAPI document, import and export are all derived from the schema that they are given.
///
///     let schema = try Schema(FilmCatalog.declaration, own: catalogsOwnDeclarations)
///     schema.relationship(named: "film.cast")?.inverse?.qualifiedName  // "person.films"
package final class Schema: Sendable {
  package let builtIn: SchemaDeclaration
  package let own: OwnSchema
  /// The resources that have routes of their own.
  package let resources: [Resource]
  /// `resources` and their parts, such as a film's artwork, in the order of their `number`.
  package let allResources: [Resource]
  /// Every direction of every relationship, grouped by source.
  package let relationships: [Relationship]
  package let junctions: [Junction]
  package let importRules: ImportRules
  /// Today's name of each of the catalog's own parts, by its stable name.
  package let ownNames: [String: String]
  private let relationshipsByName: [String: Relationship]
  private let resourcesByStableName: [String: Resource]
  private let views = AudienceViews<Schema>()

  package convenience init(_ builtIn: SchemaDeclaration, own: OwnSchema = OwnSchema()) throws {
    try self.init(builtIn, own: own, viewOf: nil)
  }

  private init(_ builtIn: SchemaDeclaration, own: OwnSchema, viewOf whole: Schema?) throws {
    let builder = try SchemaBuilder(builtIn, own: own, viewOf: whole)
    self.builtIn = builtIn
    self.own = own
    allResources = builder.resources
    resources = allResources.filter { !$0.isPart }
    relationships = allResources.flatMap(\.relationships)
    junctions = builder.junctions
    importRules = try builtIn.importRules(builder.builtInFields)
    relationshipsByName = Dictionary(relationships.map { ($0.qualifiedName, $0) }) { first, _ in first }
    resourcesByStableName = Dictionary(resources.map { ($0.stableName, $0) }) { first, _ in first }
    ownNames = Self.names(ofOwnPartsIn: resources)
    try check()
    nameReportKeys()
  }

  /// Breaks the reference cycles among resources, relationships and junctions, which would otherwise never be freed.
  deinit {
    for relationship in relationships { relationship.inverse = nil }
    for junction in junctions { junction.relationships = [] }
    for resource in allResources {
      resource.relationships = []
      resource.user = nil
    }
  }

  /// The schema without the parts that are hidden from an audience. A request is decoded, run and answered with its
  /// caller's view, so no other code has to know that a part is hidden.
  package func view(for audience: Visibility) throws -> Schema {
    try views.view(of: self, for: audience) {
      let visibilities = Visibilities(builtIn, own: own)
      var seenBuiltIn = builtIn
      var seenOwn = own
      seenBuiltIn.resources = visibilities.parts(of: builtIn.resources, seenBy: audience)
      seenOwn.resources = visibilities.parts(of: own.resources, seenBy: audience)
      let hidesNothing =
        seenBuiltIn.resources.count == builtIn.resources.count && seenOwn.json(as: .stored) == own.json(as: .stored)
      seenOwn.removeIncompleteEntries(beside: seenBuiltIn)
      return hidesNothing ? nil : try Schema(seenBuiltIn, own: seenOwn, viewOf: self)
    }
  }

  /// One more than the highest `number` of a resource.
  package var numberLimit: Int { (allResources.last?.number ?? -1) + 1 }

  package func resource(named name: String) -> Resource? { resources.first { $0.name == name } }

  package func resource(withStableName name: String) -> Resource? { resourcesByStableName[name] }

  package func existingResource(named name: String) throws(InvalidValue) -> Resource {
    guard let resource = resource(named: name) else {
      throw InvalidValue("is \(name.quoted), which is no resource. \(name.suggestion(from: resources.map(\.name)))")
    }
    return resource
  }

  package func relationship(named qualifiedName: String) -> Relationship? { relationshipsByName[qualifiedName] }

  /// Maps stable names to today's names. Every side of a relationship gets names for a key and a count, even if it has
  /// neither today, because the log may have them from before its kind was changed.
  private static func names(ofOwnPartsIn resources: [Resource]) -> [String: String] {
    var names: [String: String] = [:]
    for resource in resources {
      if resource.isOwn { names[resource.stableName] = resource.name }
      for relationship in resource.relationships where relationship.isOwn {
        names[relationship.stableName] = relationship.name
        names[relationship.stableName + ".key"] = relationship.name + "Id"
        names[relationship.stableName + ".count"] = relationship.name + "Count"
      }
      for field in resource.fields + resource.relationships.flatMap({ $0.junction?.fields ?? [] })
      where field.stableName.isOwnStableName {
        names[field.stableName] = field.name
      }
    }
    return names
  }

  /// Makes the keys in the reports of deletes and imports distinct. A report lists a one-to-many relationship under the
  /// side without the key, such as `films` of a studio, and a many-to-many under its owner's side. If two have the same
  /// name, the built-in one or else the first keeps it, and the other uses its qualified name.
  private func nameReportKeys() {
    var taken: Set<String> = []
    let reported = relationships.filter { $0.targetKey != nil } + junctions.compactMap(\.relationships.first)
    for relationship in reported.filter({ !$0.isOwn }) + reported.filter(\.isOwn)
    where !taken.insert(relationship.reportName).inserted {
      relationship.reportName = relationship.qualifiedName
    }
  }

  private func check() throws(SchemaError) {
    func checkDistinct(_ names: [String], in place: String) throws(SchemaError) {
      var seen: Set<String> = []
      for name in names where !seen.insert(name).inserted { throw SchemaError("\(place) has two named '\(name)'") }
    }
    try checkDistinct(allResources.map(\.name), in: "the list of resources")
    try checkDistinct(allResources.map(\.storage.table) + junctions.map(\.table), in: "the list of tables")
    for resource in allResources {
      try checkDistinct(resource.fields.map(\.name) + resource.readableRelationships.map(\.name), in: resource.name)
      try checkDistinct(resource.fields.map(\.column), in: "the table of \(resource.name)")
    }
  }
}

extension OwnSchema {
  /// Removes the unique combinations that name a hidden part, and then the entries that have nothing left.
  fileprivate mutating func removeIncompleteEntries(beside builtIn: SchemaDeclaration) {
    for place in resources.indices where !resources[place].uniqueCombinations.isEmpty {
      let names = combinableNames(of: resources[place].name, beside: builtIn)
      resources[place].uniqueCombinations.removeAll { !$0.allSatisfy(names.contains) }
    }
    resources.removeAll(where: \.addsNothing)
  }
}
