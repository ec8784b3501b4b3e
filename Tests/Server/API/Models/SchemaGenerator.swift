import MarqueeJSON

/// Makes random resources, fields and relationships of a catalog's own.
struct SchemaGenerator {
  typealias Field = SchemaSketch.Field
  typealias Kind = SchemaSketch.Kind
  typealias Relationship = SchemaSketch.Relationship
  typealias Resource = SchemaSketch.Resource

  /// A field may be named like a parameter.
  static let parameterNames = ["format", "page", "sort", "rule", "limit"]
  static let kinds: [Kind] = [
    .text, .text, .longText, .textList, .integer(-3...3), .integer(-1000...1000), .decimal(-5...5), .boolean, .date,
    .timestamp, .url,
    .choice(["alpha", "Beta", "gamma", "Éa"]),
  ]

  var random: SeededRandom
  private var nameCount: Int

  /// - Parameter firstNumber: Keeps this generator's names apart from another's.
  init(seed: Int, firstNumber: Int = 0) { (random, nameCount) = (SeededRandom(seed: seed), firstNumber) }

  /// The films, with up to three more resources, and with fields and relationships added anywhere.
  static func schema(seed: Int) -> SchemaSketch {
    var (generator, schema) = (SchemaGenerator(seed: seed), SchemaSketch.films)
    schema.name = "random \(seed)"
    for index in schema.resources.indices where generator.random.chance(40) {
      schema.resources[index].fields.append(generator.field(beside: schema.resources[index].fields))
    }
    for _ in 1...generator.random.integer(1...3) { schema.resources.append(generator.resource()) }
    for _ in 1...generator.random.integer(2...5) { schema.relationships.append(generator.relationship(in: schema)) }
    // By chance alone, few schemas would have a tree or children with labels.
    let own = generator.random.pick(schema.resources.filter(\.isOwn))
    let parent = generator.random.chance(50) ? own : generator.random.pick(schema.resources)
    let ends = [own, parent].map {
      SchemaSketch.End($0.name, generator.name("side"), rules: SchemaSketch.Rule.allCases)
    }
    schema.relationships.append(generator.relationship("manyToOne", from: ends[0], to: ends[1], in: schema))
    return schema
  }

  mutating func name(_ stem: String) -> String {
    nameCount += 1
    return "\(stem)\(nameCount)"
  }

  mutating func resource() -> Resource {
    let singular = name("thing")
    var resource = Resource(singular + "s", singular: singular, label: nil, fields: [])
    resource.isOwn = true
    if random.chance(75) {
      var label = Field(name("label"), .text, isRequired: random.chance(80), isUnique: random.chance(25))
      label.isOwn = true
      resource.fields = [label]
      if !label.isRequired || random.chance(50) { resource.declaredLabel = label.name }
    }
    for _ in 0..<random.integer(0...5) { resource.fields.append(field(beside: resource.fields)) }
    return resource
  }

  mutating func field(beside others: [Field], isOnLink: Bool = false) -> Field {
    let parameter = random.pick(Self.parameterNames)
    let isFree = !others.contains { $0.name == parameter }
    var field = Field(isFree && random.chance(20) ? parameter : name("field"), random.pick(Self.kinds))
    field.isOwn = true
    field.isIndexed = field.kind.isSortable && random.chance(40)
    field.isUnique = !isOnLink && [.text, .integer(-1000...1000)].contains(field.kind) && random.chance(25)
    if !isOnLink, [.text, .longText, .textList].contains(field.kind), random.chance(50) { field.search = .body }
    if !field.isUnique, random.chance(25) { field.defaultValue = WriteGenerator.value(of: field.kind, using: &random) }
    // The links that a graph or a replaced list makes have only defaults.
    field.isRequired = random.chance(field.defaultValue != nil ? 50 : isOnLink ? 0 : 10)
    return field
  }

  mutating func relationship(in schema: SchemaSketch) -> Relationship {
    let candidates = schema.resources + schema.resources.filter(\.isOwn)
    let source = random.pick(candidates)
    let target = random.chance(25) ? source : random.pick(candidates)
    let ends = [source, target].map { SchemaSketch.End($0.name, name("side"), rules: SchemaSketch.Rule.allCases) }
    return relationship(
      random.pick(["manyToOne", "oneToMany", "manyToMany", "manyToMany", "oneToOne"]), from: ends[0], to: ends[1],
      in: schema)
  }

  /// - Parameter declaring: The end that declares it.
  mutating func relationship(
    _ kind: String, from declaring: SchemaSketch.End, to inverse: SchemaSketch.End, in schema: SchemaSketch
  ) -> Relationship {
    func end(_ end: SchemaSketch.End, isToMany: Bool) -> SchemaSketch.End {
      var end = end
      end.count = isToMany ? end.count ?? name("count") : nil
      end.takesRuleParameter = isToMany && schema[resource: end.resource].isOwn
      return end
    }
    let (near, far) = (end(declaring, isToMany: kind.hasSuffix("Many")), end(inverse, isToMany: kind.hasPrefix("many")))
    let (owner, other) = kind == "oneToMany" ? (far, near) : (near, far)
    var linkFields: [Field] = []
    for _ in 0..<random.integer(0...3) { linkFields.append(field(beside: linkFields, isOnLink: true)) }
    let links = Relationship.Storage.links(position: random.chance(50) ? "position" : nil, fields: linkFields)
    var relationship = Relationship(kind == "manyToMany" ? links : .key(owner.name + "Id"), owner: owner, other: other)
    (relationship.isOwn, relationship.isDeclaredByOther) = (true, kind == "oneToMany")
    relationship.allowsLoops = declaring.resource == inverse.resource && random.chance(30)
    return relationship
  }
}
