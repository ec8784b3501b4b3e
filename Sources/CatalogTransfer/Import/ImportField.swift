import CatalogModel

/// What a column can fill.
enum ImportField: Hashable, Sendable {
  /// A field of the row's record.
  case own(Field)
  /// A field of one of that record's parts.
  case part(Relationship, Field)
  /// A field of the related record that the row describes in columns of its own.
  case inline(name: String, Field)
  case related(Relationship)

  /// What a header means. Of two columns for one field, the lower rank wins.
  struct Meaning {
    let field: ImportField
    let rank: Int
    /// Whether only the words of the header suggest it.
    var isGuess = false
  }

  /// Whether the first release ignored a column of this name, so that a file may use the name for something else.
  var isLaterBuiltIn: Bool {
    switch self {
    case .own(let field), .part(_, let field), .inline(_, let field): field.origin.isLaterBuiltIn
    case .related(let relationship): relationship.origin.isLaterBuiltIn
    }
  }

  var holdsBoolean: Bool { if case .own(let field) = self { field.kind == .boolean } else { false } }

  var name: String {
    switch self {
    case .own(let field), .part(_, let field): field.name
    case .inline(let name, _): name
    case .related(let relationship): relationship.name
    }
  }
}

/// A schema's import rules, with their names looked up: the resource that rows are records of, and what they can fill.
final class ImportTarget: Sendable {
  let schema: Schema
  let rules: ImportRules
  let resource: Resource
  let label: Field
  /// A year, and the date that fills it.
  let dating: (year: Field, date: Field)?
  let inlineRelationship: Relationship?
  let creditRelationship: Relationship?
  let toMany: [Relationship]
  let fields: [ImportField]
  private let meanings: [String: ImportField.Meaning]
  /// By the words of a header, in alphabetical order.
  private let guesses: [[String]: ImportField.Meaning]

  init(_ schema: Schema) throws {
    let rules = schema.declaration.importRules
    guard let resource = schema.resource(named: rules.resource), let label = resource.labelField else {
      throw SchemaError("imports go into '\(rules.resource)', which is not a resource with a label")
    }
    func relationship(named name: String) throws -> Relationship {
      guard let relationship = resource.relationship(named: name), relationship.junction != nil else {
        throw SchemaError("the import rules name '\(name)', which is no many-to-many relationship of \(resource.name)")
      }
      return relationship
    }
    (self.schema, self.rules, self.resource, self.label) = (schema, rules, resource, label)
    dating = resource.fields.lazy.compactMap { year in year.filledFrom.map { (year, $0) } }.first
    inlineRelationship = try rules.inlineRecord.map { try relationship(named: $0.relationship) }
    creditRelationship = try rules.credit.map { try relationship(named: $0.relationship) }
    toMany = resource.relationships.filter { $0.junction != nil }
    let parts = resource.relationships.filter(\.target.isPart).flatMap { part in
      part.target.writableFields.map { ImportField.part(part, $0) }
    }
    let inline = rules.inlineRecord?.columns.map { ImportField.inline(name: $0, $1) } ?? []
    let related = resource.relationships.map(ImportField.related)
    fields = resource.writableFields.map(ImportField.own) + parts + inline + related
    let headers = fields.flatMap { field in
      ([field.name] + (rules.synonyms[field.name] ?? [])).enumerated().map {
        ($1.headerKey, ImportField.Meaning(field: field, rank: $0))
      }
    }
    let phrases = fields.flatMap { field in
      (rules.vocabulary[field.name] ?? []).enumerated().map {
        ($1.headerWords, ImportField.Meaning(field: field, rank: 100 + $0, isGuess: true))
      }
    }
    guesses = Dictionary(phrases) { first, _ in first }
    // The name of one of the catalog's own fields wins over a synonym of a built-in one.
    meanings = Dictionary(headers) { first, other in other.rank == 0 && first.rank > 0 ? other : first }
  }

  /// The field that identifies a record and that a header is another word for, though an own field has taken that name.
  func identifyingField(alsoNamedBy header: String) -> ImportField? {
    let field = ([label] + resource.matchRule.keys).first { field in
      rules.synonyms[field.name]?.contains { $0.headerKey == header.headerKey } == true
    }
    return field.map(ImportField.own)
  }

  var labelColumn: ImportField { .own(label) }

  func meaning(ofKey key: String) -> ImportField.Meaning? {
    let stem = rules.numberedHeaders.first {
      key.hasPrefix($0) && Int(digits: key.utf8.dropFirst($0.utf8.count)) != nil
    }
    return meanings[stem ?? key]
  }

  func guess(for header: String) -> ImportField.Meaning? {
    let words = header.headerWords
    return guesses[words] ?? guesses[words.filter { !rules.fillerWords.contains($0) && Int(digits: $0.utf8) == nil }]
  }

  func field(named name: String) throws(InvalidValue) -> ImportField {
    guard let field = fields.first(where: { $0.name.headerKey == name.headerKey }) else {
      throw InvalidValue(
        "names \(name.quoted), which is no field that an import fills. \(name.suggestion(from: fields.map(\.name)))")
    }
    return field
  }

  /// Whether only JSON can say it.
  func isGraphOnly(_ field: ImportField) -> Bool {
    switch field {
    case .own(let own): own.holdsID
    case .related(let relationship): relationship.target.isPart || relationship == inlineRelationship
    case .part, .inline: false
    }
  }
}
