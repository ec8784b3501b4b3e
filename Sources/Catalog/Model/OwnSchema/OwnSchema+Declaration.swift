import MarqueeJSON

extension SchemaDeclaration {
  /// Adds a catalog's own parts as ordinary declarations. From here on, one mechanism serves them and the built-in ones.
  func adding(_ own: OwnSchema) -> SchemaDeclaration {
    var whole = yieldingNames(to: own)
    for resource in own.resources {
      let fields = resource.fields.map { $0.field(addedIn: settledVersion, isLabel: $0.name == resource.label) }
      guard resource.isOwn else {
        guard let place = whole.resources.firstIndex(where: { $0.name == resource.name }) else { continue }
        whole.resources[place].fields += fields
        whole.resources[place].matchRule.keys += fields.filter(\.isUnique)
        continue
      }
      let table = resource.lineage.storageName
      var declaration = ResourceDeclaration(
        resource.name, singular: resource.singular, resource.description ?? "A record of this catalog's own.",
        storage: StorageNames(table: table, prefix: table), fields: fields,
        label: fields.first { $0.name == resource.label },
        matchRule: MatchRule(keys: fields.filter(\.isUnique)), addedIn: settledVersion)
      declaration.matchRule.comparedValues = fields.filter { !$0.isUnique && $0.name != resource.label }
      declaration.isOwn = true
      whole.resources.append(declaration)
    }
    let singulars = own.singulars(beside: self)
    // On the resources of the first release, a plain `nullify` or `noAction` does not reach an own relationship.
    let released = Set(whole.resources.filter { $0.origin == .firstRelease }.map(\.name))
    for resource in own.resources {
      whole.relationships += resource.relationships.map {
        $0.declaration(from: resource.name, singulars: singulars, released: released, addedIn: settledVersion)
      }
    }
    // A label is matched only among one parent's records, so that no graph takes another parent's "Pilot" away.
    for relationship in whole.relationships {
      guard case .manyToOne(let key) = relationship.kind,
        let place = whole.resources.firstIndex(where: { $0.isOwn && $0.name == relationship.source })
      else { continue }
      if key.isUnique {
        whole.resources[place].matchRule.comparedValues.append(key)
      } else {
        whole.resources[place].matchRule.keys.append(key)
      }
    }
    return whole
  }
}

extension OwnField {
  /// - Parameter isLabel: A label is searched first, whatever its options say.
  package func field(addedIn version: Int = 1, isLabel: Bool = false) -> Field {
    func field(example: JSONValue, defaultValue: Value?) -> Field {
      Field(
        name, fieldKind, description ?? "A field of this catalog's own.", example: example,
        traits: options.union(isLabel ? [.own, .searchedFirst] : .own), defaultValue: defaultValue,
        column: lineage.storageName, addedIn: version)
    }
    let plain = field(example: example, defaultValue: nil)
    guard let defaultValue, let value = try? plain.value(from: defaultValue) else { return plain }
    return field(example: defaultValue, defaultValue: value)
  }

  private var fieldKind: Field.Kind {
    switch kind {
    case .text: .text
    case .longText: .longText
    case .textList: .textList
    case .integer: .integer((minimum?.integer ?? .min)...(maximum?.integer ?? .max))
    case .decimal: .decimal((minimum?.double ?? -.infinity)...(maximum?.double ?? .infinity))
    case .boolean: .boolean
    case .date: .date
    case .timestamp: .timestamp
    case .url: .url
    case .choice: .choice(choices)
    }
  }

  private var example: JSONValue {
    switch kind {
    case .text, .longText: "Some text"
    case .textList: ["One", "Another"]
    case .integer, .decimal: .number(minimum ?? maximum ?? JSONNumber(1))
    case .boolean: true
    case .date: "2026-01-02"
    case .timestamp: "2026-01-02T03:04:05Z"
    case .url: "https://example.com/"
    case .choice: JSONValue(choices.first)
    }
  }
}

extension OwnRelationship {
  /// - Parameter released: The names of the resources that the first release had.
  fileprivate func declaration(
    from source: String, singulars: [String: String], released: Set<String>, addedIn version: Int
  )
    -> RelationshipDeclaration
  {
    let storage = lineage.storageName
    func declare(_ side: Side, _ direction: String, from source: String, to target: String, isToMany: Bool)
      -> RelationshipDeclaration.Side
    {
      let count = (side.countName(of: singulars[target] ?? target), "How many \(side.name) it has.")
      var declared = RelationshipDeclaration.Side(
        side.name, count: isToMany ? count : nil, otherRules: [.deny, .cascade, .noAction],
        plainRules: released.contains(source) ? [] : [.nullify, .noAction])
      (declared.storedName, declared.countColumn) = (
        "own_\(lineage.number).\(direction)", "\(storage)_\(direction)_count"
      )
      return declared
    }
    func key(of side: Side) -> RelationshipDeclaration.Kind {
      let traits: Field.Traits = kind == .oneToOne ? [.own, .key, .unique] : [.own, .key]
      return .manyToOne(
        key: Field(
          side.keyName, .id, "The id of its \(side.name).", example: 1, traits: traits, column: storage,
          addedIn: version))
    }
    let forward = declare(side, "forward", from: source, to: target, isToMany: kind.isToMany)
    let backward = declare(inverse, "inverse", from: target, to: source, isToMany: kind.isFromMany)
    var declaration =
      switch kind {
      case .manyToOne, .oneToOne:
        RelationshipDeclaration(from: source, to: target, key(of: side), forward, inverse: backward, addedIn: version)
      case .oneToMany:
        RelationshipDeclaration(
          from: target, to: source, key(of: inverse), backward, inverse: forward, addedIn: version)
      case .manyToMany:
        RelationshipDeclaration(
          from: source, to: target,
          .manyToMany(table: storage, columns: ("owner_id", "member_id"), fields: allLinkFields(addedIn: version)),
          forward, inverse: backward, addedIn: version)
      }
    declaration.isOwn = true
    declaration.allowsLoops = allowsLoops
    return declaration
  }

  private func allLinkFields(addedIn version: Int) -> [Field] {
    let position = Field(
      Self.positionName, .integer(1...1_000_000_000), "The place among its \(name), from 1.", example: 1,
      traits: [.own, .position], column: "link_position", addedIn: version)
    return (isOrdered ? [position] : []) + linkFields.map { $0.field(addedIn: version) }
  }
}
