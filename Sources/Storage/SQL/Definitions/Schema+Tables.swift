import MarqueeModel

extension Schema {
  /// Every table but the search tables, which each engine makes in its own way.
  package var tableDefinitions: [TableDefinition] {
    allResources.flatMap { [$0.tableDefinition(owner: owner(of: $0))] + $0.listTableDefinitions }
      + resources.compactMap(\.nameKeyDefinition)
      + junctions.flatMap { [$0.tableDefinition] + $0.listTableDefinitions }
      + TableDefinition.bookkeeping
  }

  /// The resource whose ids a part shares.
  private func owner(of resource: Resource) -> Resource? {
    resource.isPart ? relationships.first { $0.target == resource }?.source : nil
  }
}

extension Resource {
  fileprivate func tableDefinition(owner: Resource?) -> TableDefinition {
    var table = TableDefinition(name: storage.table, columns: [], primaryKey: ["id"])
    for field in fields {
      let target = relationships.first { $0.key == field }?.target
      table.columns += Column(field).definitions(references: (field == .id ? owner : target)?.storage.table)
      let key = Column(field).key.text
      guard !isOwned else {
        addIndexes(on: field, ofOwned: &table)
        continue
      }
      if field.isUnique {
        table.addIndex(on: [key], field.isFolded ? .uniqueText(rest: field.column + "_full") : .unique)
      }
      // A unique text needs a plain index as well, because look-ups use its `_key` column, which the unique index
      // cannot serve.
      let needsIndex = field.traits.contains(.indexed) || field == labelField || target != nil
      guard !field.isList, !field.isLongText,
        field.isUnique ? field.isFolded || field.traits.contains(.indexed) : needsIndex
      else { continue }
      table.addIndex(on: [key], field.isOftenSorted ? .sorted : .plain)
    }
    for fields in compoundIndexes {
      table.addIndex(on: fields.map { Column($0).key.text }, fields.last?.isOftenSorted == true ? .sorted : .plain)
    }
    for fields in uniqueCombinations {
      // Three columns narrow a look-up enough, and keep the index's name within PostgreSQL's limit.
      table.addIndex(on: ((isOwned ? [.userID] : []) + fields).prefix(3).map { Column($0).key.text })
    }
    if isOwned {
      table.columns.append(.init(name: Field.privateTo.column, type: .integer, isNeverNull: true))
      table.addIndex(on: [Field.privateTo.column])
    }
    if let shelfOrder {
      table.columns.append(.init(name: shelfOrder.column, type: .text))
      table.addIndex(on: [shelfOrder.column])
    }
    if !isPart { table.columns.append(.init(name: "link_version", type: .integer, isNeverNull: true)) }
    return table
  }

  /// Most queries are about one user's records, so the indexes start with the user. A key has a second index, for the
  /// records that one viewer sees of one film.
  private func addIndexes(on field: Field, ofOwned table: inout TableDefinition) {
    let user = Field.userID.column
    let key = Column(field).key.text
    if field == .userID {
      table.addIndex(on: [user])
    } else if field.traits.contains(.key) {
      table.addIndex(on: [user, key])
      if field.isUnique {
        table.addIndex(on: [key], .unique)
      } else {
        table.addIndex(on: [key, Field.privateTo.column])
      }
    } else if field.isSortable, field.isUnique || field.traits.contains(.indexed) || field == labelField {
      table.addIndex(on: [user, key], field.isOftenSorted ? .sorted : .plain)
    }
  }

  fileprivate var nameKeyDefinition: TableDefinition? {
    guard let key = nameKeys?.field.column else { return nil }
    let columns = [
      TableDefinition.Column(name: reference.text, type: .integer, isNeverNull: true, references: storage.table),
      TableDefinition.Column(name: key, type: .integer, isNeverNull: true),
    ]
    var table = TableDefinition(name: nameKeyTable.text, columns: columns, primaryKey: [reference.text, key])
    table.addIndex(on: [key, reference.text])
    return table
  }

  fileprivate var listTableDefinitions: [TableDefinition] {
    fields.filter(\.isList).map { field in
      let owner = TableDefinition.Column(
        name: reference.text, type: .integer, isNeverNull: true, references: storage.table)
      var table = TableDefinition(listNamed: listTable(field).text, of: [owner])
      table.addIndex(on: ["value_key", reference.text])
      return table
    }
  }
}

extension Junction {
  fileprivate var tableDefinition: TableDefinition {
    let ends = [End.owner, .member].map {
      TableDefinition.Column(
        name: column(at: $0), type: .integer, isNeverNull: true, references: resource(at: $0).storage.table)
    }
    let values = fields.flatMap { field in
      Column(field).storedNames.map {
        TableDefinition.Column(name: $0, type: field.columnType, isNeverNull: field == position)
      }
    }
    var definition = TableDefinition(
      name: table, columns: ends + values,
      primaryKey: [column(at: .owner), position?.column, column(at: .member)].compactMap { $0 })
    definition.addIndex(on: [column(at: .member), column(at: .owner)], .unique)
    for field in fields where field.traits.contains(.indexed) && field.isSortable {
      definition.addIndex(on: [Column(field).key.text])
    }
    return definition
  }

  fileprivate var listTableDefinitions: [TableDefinition] {
    let ends = [End.owner, .member].map {
      TableDefinition.Column(name: column(at: $0), type: .integer, isNeverNull: true)
    }
    return fields.filter(\.isList).map { TableDefinition(listNamed: listTable($0).text, of: ends) }
  }
}

extension Column {
  /// Only read-only columns are `NOT NULL`. The services check required fields instead, so that a required field can be
  /// added to a table that has rows.
  fileprivate func definitions(references: String?) -> [TableDefinition.Column] {
    storedNames.map { .init(name: $0, type: field.columnType, isNeverNull: !field.isWritable, references: references) }
  }
}

extension Field {
  fileprivate var columnType: TableDefinition.ColumnType {
    switch storage {
    case .integer: .integer
    case .decimal: .decimal
    case .code, .text, .longText, .list: .text
    }
  }

  fileprivate var isOftenSorted: Bool { canBeUnset && !isFolded && !holdsID }
}

extension TableDefinition {
  /// A table with a row for each element of a list.
  /// - Parameter owner: The columns that tell which record or link has the list.
  fileprivate init(listNamed name: String, of owner: [Column]) {
    let element: [Column] = [
      .init(name: "position", type: .integer, isNeverNull: true), .init(name: "value", type: .text, isNeverNull: true),
      .init(name: "value_key", type: .text, isNeverNull: true), .init(name: "value_full", type: .text),
    ]
    self.init(name: name, columns: owner + element, primaryKey: owner.map(\.name) + ["position"])
  }
}
