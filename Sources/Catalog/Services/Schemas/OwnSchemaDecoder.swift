import MarqueeJSON
import MarqueeModel

/// Reads a document of a catalog's own declarations. It goes on after a fault, so that all are reported at once.
///
/// It checks each declaration by itself. `NameCheck` looks at how they fit together.
package struct OwnSchemaDecoder {
  private static let descriptionLimit = 1000

  private let builtIn: SchemaDeclaration
  private let form: OwnSchema.Form
  var faults: [Fault] = []
  /// The names of the resources whose records belong to users.
  private(set) var owned: Set<String> = []

  init(beside builtIn: SchemaDeclaration, form: OwnSchema.Form = .declared) {
    self.builtIn = builtIn
    self.form = form
  }

  /// Reads the document that a catalog has stored.
  package static func schema(stored text: String, revision: Int, beside builtIn: SchemaDeclaration) throws -> Schema {
    var own = try declarations(stored: text, beside: builtIn)
    own.revision = revision
    return try Schema(builtIn, own: own)
  }

  /// Reads a stored document, whose names may collide with those of `builtIn`.
  package static func declarations(stored text: String, beside builtIn: SchemaDeclaration) throws -> OwnSchema {
    try declarations(in: try JSONParser.parse(text), form: .stored, beside: builtIn)
  }

  package static func declarations(in json: JSONValue, form: OwnSchema.Form, beside builtIn: SchemaDeclaration) throws
    -> OwnSchema
  {
    var decoder = OwnSchemaDecoder(beside: builtIn, form: form)
    var own = decoder.schema(from: json)
    guard decoder.faults.isEmpty else {
      throw SchemaError(
        "the catalog's stored schema cannot be read: \(CatalogError(.invalidBody, faults: decoder.faults))")
    }
    own.lastNumber = json["lastNumber"]?.integer ?? 0
    return own
  }

  mutating func schema(from json: JSONValue) -> OwnSchema {
    var own = OwnSchema()
    let document = members(
      of: json, at: .root, "the schema",
      allowing: form == .stored ? ["resources", "lastNumber"] : ["resources", "version"])
    if json.object != nil, document["resources"] == nil {
      faults.append(
        Fault(
          at: JSONPointer.root["resources"], "'resources' is required. Give {} for a schema with no parts of its own."))
    }
    let entries = parts(
      "resources", in: document, at: .root, limit: OwnSchema.resourceLimit, besides: builtIn.resources.count)
    if entries.count(where: { isOwnResource(named: $0.name, entry: $0.json) }) > OwnSchema.resourceLimit {
      refuseCount(of: "resources", at: .root, limit: OwnSchema.resourceLimit)
    }
    owned = Set(builtIn.resources.filter(\.isOwned).map(\.name))
    for (name, json, _) in entries where isOwnResource(named: name, entry: json) {
      if json["owned"] == true { owned.insert(name) } else { owned.remove(name) }
    }
    for (name, json, pointer) in entries {
      var resource = ResourceDeclaration(name)
      if isOwnResource(named: name, entry: json) { resource.lineage = .own }
      read(json, into: &resource, at: pointer)
      if !resource.addsNothing { own.resources.append(resource) }
    }
    return own
  }

  /// Whether an entry declares one of the catalog's own resources. A stored or exported document may have its own
  /// resource under a name that has since become built in. Such an entry is recognized by its `singular`.
  private func isOwnResource(named name: String, entry: JSONValue) -> Bool {
    !builtIn.resources.contains { $0.name == name } || (form != .declared && entry["singular"] != nil)
  }

  private mutating func read(_ json: JSONValue, into resource: inout ResourceDeclaration, at pointer: JSONPointer) {
    let settings = ["singular", "label", "description", "owned", "originalName"]
    let members = members(
      of: json, at: pointer, "a resource", allowing: settings + ["visibility", "unique", "fields", "relationships"])
    resource.fields = fields("fields", in: members, at: pointer)
    resource.relationships = parts("relationships", in: members, at: pointer, limit: OwnSchema.relationshipLimit)
      .compactMap {
        relationship(named: $0.name, of: resource.name, from: $0.json, at: $0.pointer)
      }
    resource.isOwned = resource.isOwn && flag("owned", in: members, at: pointer)
    readAccess(from: members, into: &resource, at: pointer)
    guard resource.isOwn else {
      for key in settings where members[key] != nil {
        let cause =
          "\(resource.name.quoted) is built in, so its '\(key)' cannot be changed. "
          + "Leave that out, or give a resource of your own another name, such as '\(resource.name.prefixed(by: "own"))'."
        faults.append(Fault(at: pointer[key], cause))
      }
      return
    }
    resource.lineage = lineage(in: members, at: pointer)
    resource.singular = text("singular", in: members, at: pointer) ?? ""
    if json.object != nil, members["singular"] == nil {
      let nearest = resource.name.nearest(of: builtIn.resources.map(\.name)).map { " Or did you mean '\($0)'?" } ?? ""
      faults.append(
        Fault(
          at: pointer["singular"],
          "'singular' is required. Give the word for one record of \(resource.name.quoted).\(nearest)"))
    }
    resource.description = description(in: members, at: pointer)
    if json["label"] == .null { resource.label = .none }
    guard let label = text("label", in: members, at: pointer) else { return }
    resource.label = .field(label)
    let candidates = resource.fields.filter(\.canBeLabel).map(\.name)
    if !candidates.contains(label) {
      faults.append(
        Fault(
          at: pointer["label"],
          "'label' must name a field of the kind text, which \(label.quoted) is not. \(label.suggestion(from: candidates))"
        ))
    }
  }

  /// Reads `visibility` and `unique`. What only repeats the default or a built-in declaration is not kept.
  private mutating func readAccess(
    from members: JSONObject, into resource: inout ResourceDeclaration, at pointer: JSONPointer
  ) {
    let builtIn = resource.isOwn ? nil : builtIn.resources.first { $0.name == resource.name }
    if let declared = visibility(in: members, at: pointer), declared != (builtIn ?? resource).defaultVisibility {
      resource.visibility = declared
      if builtIn?.isOwned == false {
        faults.append(
          Fault(
            at: pointer["visibility"],
            "The built-in catalog is public. Leave 'visibility' out, and serve without --public."))
      }
    }
    let combinations = value("unique", in: members, at: pointer, Self.combinations) ?? []
    resource.uniqueCombinations = combinations.filter { builtIn?.uniqueCombinations.contains($0) != true }
  }

  private static func combinations(from json: JSONValue) throws(InvalidValue) -> [[String]] {
    let combinations = (json.array ?? []).map { $0.array?.compactMap(\.string) ?? [] }
    let areWellFormed = combinations.allSatisfy {
      (1...OwnSchema.combinationLength).contains($0.count) && Set($0).count == $0.count
    }
    guard json == .array(combinations.map { JSONValue($0) }), areWellFormed,
      combinations.count <= OwnSchema.combinationLimit, Set(combinations.map(Set.init)).count == combinations.count
    else {
      throw InvalidValue(
        "must be an array of up to \(OwnSchema.combinationLimit) different arrays, each of 1 to "
          + "\(OwnSchema.combinationLength) different names, as in [[\"film\", \"medium\"]]")
    }
    return combinations
  }

  // MARK: Reading members

  /// The members of an object that are known and not `null`.
  /// - Parameter subject: What the object describes, as in "a field".
  mutating func members(of json: JSONValue, at pointer: JSONPointer, _ subject: String, allowing keys: [String])
    -> JSONObject
  {
    guard let object = json.object else {
      faults.append(Fault(at: pointer, "Describe \(subject) with a JSON object, not \(json.excerpt)."))
      return [:]
    }
    var known: JSONObject = [:]
    for member in object.members where member.value != .null && faults.count < Fault.limit {
      if keys.contains(member.key) || (form == .stored && ["number", "storageNumber"].contains(member.key)) {
        known.append(member.key, member.value)
      } else {
        faults.append(
          Fault(
            at: pointer[member.key],
            "\(member.key.quoted) is not an option of \(subject). \(member.key.suggestion(from: keys))"))
      }
    }
    return known
  }

  /// The entries of an object that holds parts by their names.
  /// - Parameter uncounted: How many entries there may be that do not count towards the limit.
  mutating func parts(
    _ key: String, in members: JSONObject, at pointer: JSONPointer, limit: Int, besides uncounted: Int = 0
  )
    -> [(name: String, json: JSONValue, pointer: JSONPointer)]
  {
    guard let json = members[key] else { return [] }
    guard let entries = json.object?.members.filter({ $0.value != .null }) else {
      faults.append(
        Fault(at: pointer[key], "'\(key)' must be an object with a member for each name, not \(json.excerpt)."))
      return []
    }
    guard entries.count <= limit + uncounted else {
      refuseCount(of: key, at: pointer, limit: limit)
      return []
    }
    let place = pointer[key]
    return entries.map { ($0.key, $0.value, place[$0.key]) }
  }

  private mutating func refuseCount(of key: String, at pointer: JSONPointer, limit: Int) {
    faults.append(
      Fault(at: pointer[key], "'\(key)' has over the limit of \(limit) that a catalog may declare here. Remove some."))
  }

  /// Reads a member if it is there, and notes a fault if `read` refuses it.
  mutating func value<Value>(
    _ key: String, in members: JSONObject, at pointer: JSONPointer, _ read: (JSONValue) throws(InvalidValue) -> Value
  ) -> Value? {
    do {
      return try members[key].map(read)
    } catch {
      faults.append(Fault(at: pointer[key], error.sentence(about: key)))
      return nil
    }
  }

  mutating func text(_ key: String, in members: JSONObject, at pointer: JSONPointer) -> String? {
    value(key, in: members, at: pointer) { json throws(InvalidValue) in
      guard let text = json.string, !text.isEmpty else {
        throw InvalidValue("must be a string that is not empty, not \(json.excerpt)")
      }
      return text
    }
  }

  mutating func flag(_ key: String, in members: JSONObject, at pointer: JSONPointer) -> Bool {
    value(key, in: members, at: pointer) { json throws(InvalidValue) in
      guard case .bool(let isOn) = json else { throw InvalidValue("must be true or false, not \(json.excerpt)") }
      return isOn
    } ?? false
  }

  /// Reads the member `kind`, which is required.
  mutating func kind<Kind>(
    in members: JSONObject, at pointer: JSONPointer, among kinds: [Kind], named name: @escaping (Kind) -> String
  )
    -> Kind?
  {
    var names: String { kinds.map(name).joined(separator: ", ") }
    if members["kind"] == nil {
      faults.append(
        Fault(at: pointer["kind"], "'kind' is required\(missingOriginal(in: members)). Give one of \(names)."))
    }
    return value("kind", in: members, at: pointer) { json throws(InvalidValue) in
      guard let kind = kinds.first(where: { name($0) == json.string }) else {
        throw InvalidValue("must be one of \(names), not \(json.excerpt)")
      }
      return kind
    }
  }

  /// Returns a hint for the fault about a missing `kind`. A patch that renames a part need not repeat its kind, so an
  /// `originalName` that names no part is the likely cause.
  private func missingOriginal(in members: JSONObject) -> String {
    members["originalName"]?.string.map {
      ", unless a PATCH renames a part of the catalog's own that is named \($0.quoted)"
    } ?? ""
  }

  mutating func visibility(in members: JSONObject, at pointer: JSONPointer) -> Visibility? {
    value("visibility", in: members, at: pointer) { json throws(InvalidValue) in
      guard let visibility = Visibility.allCases.first(where: { $0.name == json.string }) else {
        throw InvalidValue("must be public, members or staff, not \(json.excerpt)")
      }
      return visibility
    }
  }

  mutating func description(in members: JSONObject, at pointer: JSONPointer) -> String? {
    value("description", in: members, at: pointer) { json throws(InvalidValue) in
      guard let text = json.string, text.unicodeScalars.count <= Self.descriptionLimit else {
        throw InvalidValue("must be a string of at most \(Self.descriptionLimit) characters")
      }
      try text.checkIsFoldable()
      return text
    }
  }

  mutating func lineage(in members: JSONObject, at pointer: JSONPointer) -> Lineage {
    var lineage = Lineage.own
    lineage.number = members["number"]?.integer ?? 0
    lineage.storageNumber = members["storageNumber"]?.integer ?? 0
    lineage.originalName = text("originalName", in: members, at: pointer)
    return lineage
  }
}
