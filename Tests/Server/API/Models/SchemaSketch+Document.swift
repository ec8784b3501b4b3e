import MarqueeJSON

/// The catalog's own parts of a sketch, as `/v1/schema` takes them.
extension SchemaSketch {
  /// - Parameter rules: Gives a side's delete rule and bounds.
  func document(rules: (Side) -> Row) -> JSONValue {
    let entries = resources.compactMap { resource -> (String, JSONValue)? in
      let fields = resource.fields.filter { $0.isOwn && $0.name != "shared" }
      var entry: JSONObject = ["fields": Self.json(of: fields)]
      if resource.isOwn, resource.isOwned { entry["owned"] = true }
      if resource.isOwn {
        (entry["singular"], entry["label"]) = (.string(resource.singular), resource.declaredLabel.map(JSONValue.string))
      }
      let declared = sides(of: resource).filter(isDeclaring).map { ($0.name, json(of: $0, rules: rules)) }
      entry["relationships"] = .object(JSONObject(declared))
      return (resource.name, .object(entry))
    }
    return ["resources": .object(JSONObject(entries))]
  }

  func isDeclaring(_ side: Side) -> Bool {
    side.isOwn && relationships[place(of: side)].isDeclaredByOther != side.isOwner
  }

  func place(of side: Side) -> Int {
    let owner = side.isOwner ? side.near : side.far
    return relationships.firstIndex { $0.owner.resource == owner.resource && $0.owner.name == owner.name } ?? -1
  }

  static func kindName(of side: Side) -> String {
    side.isManyToMany ? "manyToMany" : side.isOneToOne ? "oneToOne" : side.isToMany ? "oneToMany" : "manyToOne"
  }

  private func json(of side: Side, rules: (Side) -> Row) -> JSONValue {
    func settings(of side: Side) -> Row {
      rules(side).merging(side.near.count.map { ["count": .string($0)] } ?? [:]) { $1 }
    }
    var entry = settings(of: side)
    (entry["to"], entry["kind"]) = (.string(side.target.name), .string(Self.kindName(of: side)))
    entry["inverse"] = JSONValue(row: settings(of: side.inverse).merging(["name": .string(side.far.name)]) { $1 })
    entry["allowLoops"] = .bool(side.allowsLoops)
    if side.isManyToMany {
      (entry["ordered"], entry["link"]) = (.bool(side.position != nil), Self.json(of: side.linkFields))
    }
    return JSONValue(row: entry)
  }

  private static func json(of fields: [Field]) -> JSONValue {
    .object(
      JSONObject(
        fields.map { field in
          var entry: Row = [
            "kind": .string(String("\(field.kind)".prefix { $0 != "(" })), "required": .bool(field.isRequired),
            "unique": .bool(field.isUnique),
            "indexed": .bool(field.isIndexed), "searched": .bool(field.search != nil),
          ]
          entry["default"] = field.defaultValue
          switch field.kind {
          case .integer(let range), .decimal(let range):
            (entry["minimum"], entry["maximum"]) = (JSONValue(range.lowerBound), JSONValue(range.upperBound))
          case .choice(let choices): entry["choices"] = JSONValue(choices)
          default: break
          }
          return (field.name, JSONValue(row: entry))
        }))
  }
}

extension JSONValue {
  /// The merge patch that turns this value into another.
  func patch(to other: JSONValue) -> JSONValue {
    guard let old = object, let new = other.object else { return other }
    let changed = new.members.filter { old[$0.key] != $0.value }.map {
      ($0.key, old[$0.key]?.patch(to: $0.value) ?? $0.value)
    }
    return .object(JSONObject(changed + old.members.filter { new[$0.key] == nil }.map { ($0.key, .null) }))
  }

  /// This value with another at a path, on which objects are made as needed.
  func setting(_ path: some Collection<String>, to value: JSONValue) -> JSONValue {
    guard let key = path.first else { return value }
    var object = object ?? [:]
    object[key] = (object[key] ?? .null).setting(Array(path.dropFirst()), to: value)
    return .object(object)
  }
}
