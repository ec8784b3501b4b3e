import MarqueeAPI
import Testing

/// One of the callers for whom the models predict answers.
struct Persona: Hashable {
  /// The only admin.
  static let owner = Persona(name: "owner", userID: 1, isStaff: true)
  /// Their names are among the words that queries compare with.
  static let members = [
    Persona(name: "straße", userID: 2, isStaff: false), Persona(name: "Ab", userID: 3, isStaff: false),
  ]
  /// A key with the role `write`.
  static let key = Persona(name: "key", userID: nil, isStaff: true)
  static let all = [owner] + members + [key]

  let name: String
  let userID: Int?
  let isStaff: Bool

  static func withUserID(_ id: Int?) -> Persona { all.first { $0.userID == id } ?? key }

  /// Whether the record belongs to another user. A record of the catalog belongs to nobody.
  func isOthers(_ row: SchemaSketch.Row) -> Bool { row["userId"].map { $0.integer != userID } ?? false }

  func sees(_ row: SchemaSketch.Row) -> Bool { !isOthers(row) || row["shared"] == true }
}

/// An empty catalog, with a client for each persona. Without owned resources there is only the owner.
struct Personas {
  let catalog: TestCatalog
  private var visitors: [Persona: Visitor] = [:]

  init(schema: SchemaSketch) throws {
    let key = try APIKey(name: Persona.key.name, role: .write, secret: "secret")
    catalog = try schema.newCatalog { $0.access = AccessPolicy(keys: [key], trustsLocal: true) }
    guard schema.hasOwnedResources else { return }
    visitors[.key] = Visitor(catalog, token: "secret")
    for member in Persona.members {
      visitors[member] = try catalog.signUp(member.name)
      try #require(visitors[member]?.userID == member.userID)
    }
  }

  subscript(persona: Persona) -> any Client { visitors[persona] ?? catalog }

  func inTurn(_ step: Int) -> Persona { visitors.isEmpty ? .owner : Persona.all[step % Persona.all.count] }
}
