import MarqueeJSON
import MarqueeModel

/// What one schema change did to names. Logged changes have the names of their own time, and are read through these.
struct Renaming {
  /// The changeset that made the change.
  private(set) var changeset = 0
  /// The new name, or `null` for a part that is gone, by the old path: `copies`, `copies.format` or `copies.tags.note`.
  private var names: [String: JSONValue] = [:]

  var text: String? {
    names.isEmpty ? nil : JSONValue.object(JSONObject(names.sorted { $0.key < $1.key }.map { ($0, $1) })).text
  }

  init(from old: Schema, to new: Schema) {
    let newNames = Dictionary(Self.parts(of: new).map { ($0.identity, $0.name) }) { first, _ in first }
    for part in Self.parts(of: old) where newNames[part.identity] != part.name {
      names[part.path] = JSONValue(newNames[part.identity])
    }
  }

  private init(text: String, changeset: Int) throws {
    self.changeset = changeset
    names = Dictionary((try JSONParser.parse(text).object?.members ?? []).map { ($0.key, $0.value) }) { first, _ in
      first
    }
  }

  /// Oldest first.
  static func all(after changeset: Int, in store: any CatalogReader) throws -> [Renaming] {
    try store.renamings(after: changeset).map { try Renaming(text: $0.text, changeset: $0.changeset) }
  }

  /// Returns `nil` if the part is gone.
  /// - Parameter parent: The old path of the resource or relationship that has the part.
  func name(for old: String, in parent: String? = nil) -> String? {
    names[parent.map { "\($0).\(old)" } ?? old].map(\.string) ?? old
  }

  fileprivate func oldName(ofResource name: String) -> String? {
    names.first { $0.value.string == name && !$0.key.contains(".") }?.key
  }

  /// A field keeps its identity when it is converted. A relationship does not, because its changes then have another form.
  private static func parts(of schema: Schema) -> [(path: String, name: String, identity: String)] {
    let declared = schema.own.resources.flatMap { $0.fields + $0.relationships.flatMap(\.linkFields) }
    let numbers = Dictionary(declared.map { ($0.lineage.storageName, "\($0.lineage.number)") }) { first, _ in first }
    func parts(_ fields: [Field], at path: String, in table: String) -> [(String, String, String)] {
      fields.map { ("\(path).\($0.name)", $0.name, numbers[$0.column] ?? "\(table).\($0.column)") }
    }
    return schema.resources.flatMap { resource in
      let (name, table) = (resource.name, resource.storage.table)
      return [(name, name, table)] + parts(resource.writableFields, at: name, in: table)
        + resource.relationships.flatMap { relationship in
          let path = "\(name).\(relationship.name)"
          let storage = relationship.junction?.table ?? (relationship.key ?? relationship.targetKey)?.column ?? ""
          return [(path, relationship.name, "\(relationship.storedName) \(storage)")]
            + parts(relationship.junction?.fields ?? [], at: path, in: storage)
        }
    }
  }
}

extension [Renaming] {
  /// A resource's name, and those that it had before.
  func earlierNames(of name: String) -> [String] {
    reversed().reduce(into: [name]) { names, renaming in
      if let old = renaming.oldName(ofResource: names[0]) { names.insert(old, at: 0) }
    }
  }
}
