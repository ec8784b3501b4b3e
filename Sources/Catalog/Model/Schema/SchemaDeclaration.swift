import MarqueeJSON

/// What a catalog holds, as plain statements that refer to each other by name. `Schema` checks and connects them.
package struct SchemaDeclaration: Sendable {
  /// Texts from which the OpenAPI document takes its examples.
  package struct Examples: Sendable {
    package let filter: String
    package let include: String
    package let sort: String
    package let batch: JSONValue

    package init(filter: String, include: String, sort: String, batch: JSONValue) {
      (self.filter, self.include, self.sort, self.batch) = (filter, include, sort, batch)
    }
  }

  package var summary: String
  package var resources: [ResourceDeclaration]
  package var relationships: [RelationshipDeclaration]
  package var importRules: ImportRules
  package var examples: Examples?
  /// The storage version of the first release in which catalogs could declare parts of their own. They cannot take the
  /// names of parts up to this version. Later parts yield their names, so this never changes once it is released.
  package var settledVersion: Int

  package init(
    _ summary: String, resources: [ResourceDeclaration], relationships: [RelationshipDeclaration],
    importRules: ImportRules, examples: Examples? = nil, settledVersion: Int = 1
  ) {
    self.summary = summary
    self.resources = resources
    self.relationships = relationships
    self.importRules = importRules
    self.examples = examples
    self.settledVersion = settledVersion
  }

  /// Only the parts that the storage had at a version. A migration is the difference between two of these.
  package func asOf(version: Int) -> SchemaDeclaration {
    var earlier = self
    let laterKeys: [Field] = relationships.filter { $0.addedIn > version }.compactMap {
      if case .manyToOne(let key) = $0.kind { key } else { nil }
    }
    earlier.resources = resources.filter { $0.addedIn <= version }
    for index in earlier.resources.indices {
      earlier.resources[index].fields.removeAll { $0.addedIn > version }
      if earlier.resources[index].shelfOrder?.field.addedIn ?? 0 > version { earlier.resources[index].shelfOrder = nil }
      earlier.resources[index].compoundIndexes.removeAll {
        $0.contains { $0.addedIn > version || laterKeys.contains($0) }
      }
    }
    earlier.relationships = relationships.filter { $0.addedIn <= version }.map { relationship in
      guard case .manyToMany(let table, let columns, let fields) = relationship.kind else { return relationship }
      var relationship = relationship
      relationship.kind = .manyToMany(table: table, columns: columns, fields: fields.filter { $0.addedIn <= version })
      return relationship
    }
    return earlier
  }
}

package struct ResourceDeclaration: Sendable {
  package var name: String
  package var singular: String
  package var summary: String
  /// Its own fields. The id, version and times are added to them, and so are the keys and counts of its relationships.
  package var fields: [Field]
  /// The text field that stands for a record in messages and in matching.
  package var label: Field?
  package var matchRule: MatchRule
  package var storage: StorageNames
  package var compoundIndexes: [[Field]]
  package var shelfOrder: ShelfOrder?
  package var formerName: FormerName?
  package var addedIn: Int
  /// Whether the catalog declared it.
  package var isOwn = false

  package init(
    _ name: String, singular: String, _ summary: String, storage: StorageNames, fields: [Field], label: Field?,
    matchRule: MatchRule = MatchRule(), compoundIndexes: [[Field]] = [], shelfOrder: ShelfOrder? = nil,
    formerName: FormerName? = nil, addedIn: Int = 1
  ) {
    self.name = name
    self.singular = singular
    self.summary = summary
    self.fields = fields
    self.label = label
    self.matchRule = matchRule
    self.storage = storage
    self.compoundIndexes = compoundIndexes
    self.shelfOrder = shelfOrder
    self.formerName = formerName
    self.addedIn = addedIn
  }
}

/// The names under which a resource is stored. They go into SQL as they are, so they are never a client's text.
package struct StorageNames: Sendable {
  package let table: String
  /// Starts the names of its search table, of its lists' tables, and of the column by which those point at it.
  package let prefix: String

  package init(table: String, prefix: String) { (self.table, self.prefix) = (table, prefix) }
}

/// A relationship, declared from one side together with its inverse.
package struct RelationshipDeclaration: Sendable {
  package enum Kind: Sendable {
    /// The source's `key` holds the id of its target. If the key is unique, the relationship is one-to-one.
    case manyToOne(key: Field)
    /// The source owns the links: they change its version, and they appear in the change feed under its name.
    case manyToMany(table: String, columns: (owner: String, member: String), fields: [Field])
    /// The target is a part of the source. It has the same id and no routes of its own, and is deleted with it.
    case part
  }

  package struct Side: Sendable {
    package var name: String
    /// The name and the description of the field that counts the related records. Every to-many side has one.
    package var count: (name: String, summary: String)?
    /// The rule that applies until the catalog stores another, and the others that it may store.
    package var deleteRule: DeleteRule
    package var otherRules: [DeleteRule]
    /// The values of a delete's plain `rule` that apply to a to-many side. `deny` always does, and `cascade` to children.
    package var plainRules: [DeleteRule]
    /// The names in storage of its rules and of its count, if they do not follow from the names that clients see.
    package var storedName: String?
    package var countColumn: String?
    /// Its key in the reports of deletes and imports, if that is not its name.
    package var reportName: String?

    package init(
      _ name: String, count: (name: String, summary: String)? = nil, deleteRule: DeleteRule = .nullify,
      otherRules: [DeleteRule] = [], plainRules: [DeleteRule] = [], reportName: String? = nil
    ) {
      self.name = name
      self.count = count
      self.deleteRule = deleteRule
      self.otherRules = otherRules
      self.plainRules = plainRules
      self.reportName = reportName
    }
  }

  package var source: String
  package var target: String
  package var kind: Kind
  package var side: Side
  /// `nil` only for a part.
  package var inverse: Side?
  package var addedIn: Int
  /// Whether the catalog declared it.
  package var isOwn = false
  /// Whether a many-to-one from a resource to itself may lead in a circle. Otherwise it is a tree.
  package var allowsLoops = false

  package init(from source: String, to target: String, _ kind: Kind, _ side: Side, inverse: Side?, addedIn: Int = 1) {
    self.source = source
    self.target = target
    self.kind = kind
    self.side = side
    self.inverse = inverse
    self.addedIn = addedIn
  }
}

extension ResourceDeclaration {
  var origin: Origin { Origin(version: addedIn, isOwn: isOwn) }
}

extension RelationshipDeclaration {
  var isTree: Bool {
    guard case .manyToOne(let key) = kind else { return false }
    return source == target && !key.isUnique && !allowsLoops
  }

  var origin: Origin { Origin(version: addedIn, isOwn: isOwn) }
}
