import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Brings the lines of an export up to date as they are read, so that `ExportLoader` sees only today's format and
/// names.
///
/// The declaration rewrites the lines of an older format. After that, the export's own parts are renamed if this
/// release has given their names to built-in parts, just as a migration renames them.
struct ExportLineUpgrade {
  /// The export's own declarations, or `nil` if it has none.
  let declarations: JSONValue?
  private let version: Int
  private let builtIn: SchemaDeclaration
  private let collisions: NameCollisions?
  /// The old and the new singular of each resource, with the resource's old name.
  private var singulars: [String: (new: String, resource: String)] = [:]

  init(header: JSONValue, beside builtIn: SchemaDeclaration) throws {
    self.builtIn = builtIn
    version = header["version"]?.integer ?? Export.version
    let given = header["schema"].flatMap { $0["resources"] == [:] ? nil : $0 }
    // Declarations that cannot be read are left as they are, and refused with their faults when they are applied.
    let own = given.flatMap { try? OwnSchemaDecoder.declarations(in: $0, form: .exported, beside: builtIn) }
    guard let own, case let found = try NameCollisions(of: own, with: builtIn), !found.descriptions.isEmpty else {
      declarations = given
      collisions = nil
      return
    }
    declarations = found.own.json(as: .exported)
    collisions = found
    for resource in builtIn.resources { singulars[resource.singular] = (resource.singular, resource.name) }
    for (old, new) in zip(own.resources, found.own.resources) where old.isOwn {
      singulars[old.singular] = (new.singular, old.name)
    }
  }

  /// A sentence about each own part that is renamed.
  var renames: [String] { collisions?.descriptions ?? [] }

  /// - Parameter note: Is told of each value that has no place any more.
  func upgraded(_ line: JSONValue, note: (String) -> Void) -> JSONValue {
    guard version < Export.version || collisions != nil, var object = line.object else { return line }
    object = builtIn.upgradeExportLine(object, version, note)
    if let collisions { rename(in: &object, after: collisions) }
    return .object(object)
  }

  private func rename(in line: inout JSONObject, after collisions: NameCollisions) {
    for key in ["resource", "merged", "distinct", "knownRow", "keptApart", "synonym"] {
      guard let resource = line[key]?.string else { continue }
      line[key] = .string(collisions.resources[resource] ?? resource)
      for values in ["record", "identity"] {
        line[values] = line[values]?.renamingMembers(collisions.members[resource])
      }
      if let name = line["field"]?.string { line["field"] = .string(collisions.members[resource]?[name] ?? name) }
      if let names = line["formerIds"]?.array {
        line["formerIds"] = .array(names.map { collisions.members[resource]?[$0.asText].map(JSONValue.string) ?? $0 })
      }
    }
    if let names = line["relationship"]?.string?.parts(separatedBy: "."), names.count == 2,
      let (singular, resource) = singulars[names[0]]
    {
      line["relationship"] = .string("\(singular).\(collisions.members[resource]?[names[1]] ?? names[1])")
      line[Export.ownerKey(of: singular)] = exchange(&line[Export.ownerKey(of: names[0])], with: nil)
    }
    line["nextIds"] = line["nextIds"]?.renamingMembers(collisions.resources)
  }
}

extension JSONValue {
  fileprivate func renamingMembers(_ names: [String: String]?) -> JSONValue {
    guard let names, let object else { return self }
    return .object(JSONObject(object.members.map { (names[$0.key] ?? $0.key, $0.value) }))
  }
}
