import MarqueeModel

/// The Swift types that `MarqueeClient` needs for the records of a schema.
package struct SwiftSource {
  private let schema: Schema
  private let names: TypeNames
  private let hiddenFields: HiddenFields

  package init(for schema: Schema) throws {
    self.schema = schema
    names = TypeNames(for: schema)
    hiddenFields = try HiddenFields(in: schema)
  }

  package var text: String {
    let header = [
      "// Written by `marquee generate swift`. Do not edit it; generate it again when the schema changes.",
      "// swift-format-ignore-file", "", "import Foundation", "import MarqueeClient",
    ]
    return (header + schema.generatedResources.flatMap { [""] + type(of: $0) }).map { $0 + "\n" }.joined()
  }

  private func type(of resource: Resource) -> [String] {
    let name = names.name(of: resource)
    let owned = schema.junctions.filter { $0.resource(at: .owner) == resource }
    let hasRoutes = !resource.isPart && resource != .users
    let structure = Structure(
      name: name, qualifiedName: name, summary: resource.summary,
      resource: hasRoutes ? resource.name : nil,
      conformance: resource.name == "films" ? "FilmRecord" : hasRoutes ? "CatalogRecord" : "CatalogValue",
      members: members(for: resource.visibleFields, of: name, counting: resource.relationships)
        + resource.readableRelationships.map { member(for: $0, of: name) },
      shelfOrder: resource.shelfOrder?.field.name, nested: choices(of: resource.visibleFields) + owned.map(link))
    return structure.lines
  }

  private func link(of junction: Junction) -> [String] {
    let qualifiedName = names.qualifiedName(of: junction)
    let structure = Structure(
      name: names.name(of: junction), qualifiedName: qualifiedName,
      summary: "The fields of a link of `\(junction.name)`.",
      members: members(for: junction.fields, of: qualifiedName), nested: choices(of: junction.fields))
    return structure.lines
  }

  private func members(for fields: [Field], of owner: String, counting relationships: [Relationship] = []) -> [Structure
    .Member]
  {
    fields.map { field in
      let counted = relationships.first { $0.counter == field }
      let canBeUnset = field.canBeUnset && !field.isList
      // A record must still decode for a caller who does not see the field, and after a count has got another name.
      let isOptional = canBeUnset || hiddenFields.contains(field) || counted?.isOwn == true
      let type = valueType(of: field)
      return Structure.Member(
        name: field.name, summary: field.summary, type: type + (isOptional ? "?" : ""), isOptional: isOptional,
        isWritable: field.isWritable,
        queryType: "\(field.isLongText ? "LongText" : "Field")<\(owner), \(type)\(canBeUnset ? "?" : "")>",
        countedResource: counted.flatMap(otherResourceAltering))
    }
  }

  /// The feed lists a link under the side that owns it, and a key under the record that holds it.
  private func otherResourceAltering(countOf relationship: Relationship) -> String? {
    if case .junction(_, from: .owner) = relationship.storage { return nil }
    return relationship.target == relationship.source ? nil : relationship.target.name
  }

  private func member(for relationship: Relationship, of owner: String) -> Structure.Member {
    let record = names.name(of: relationship.target)
    let target = relationship.junction.map { "Linked<\(record), \(names.qualifiedName(of: $0))>" } ?? record
    let isToMany = relationship.isToMany
    return Structure.Member(
      name: relationship.name, summary: "It is `nil` unless the query includes it.",
      type: isToMany ? "Page<\(target)>?" : "\(target)?", isOptional: true,
      isWritable: !relationship.leadsOutOfCatalog && relationship.target != .users,
      queryType: "\(isToMany ? "ToMany" : "ToOne")<\(owner), \(target)>", isIndirect: !isToMany)
  }

  private func valueType(of field: Field) -> String {
    field.kind.choices == nil ? field.kind.swiftType : names.name(ofChoice: field)
  }

  private func choices(of fields: [Field]) -> [[String]] {
    fields.compactMap { field in
      guard let values = field.kind.choices else { return nil }
      let constants = zip(values.constantNames, values).map {
        "public static let \($0) = Self(rawValue: \($1.swiftLiteral))"
      }
      let cases =
        "public static let allCases: [Self] = [\(values.constantNames.map { ".\($0)" }.joined(separator: ", "))]"
      let body = ["public let rawValue: String", "", "public init(rawValue: String) { self.rawValue = rawValue }", ""]
      return "The values of `\(field.name)`.".swiftComment
        + block("public struct \(names.name(ofChoice: field)): Choice, CaseIterable", body + constants + [cases])
    }
  }
}
