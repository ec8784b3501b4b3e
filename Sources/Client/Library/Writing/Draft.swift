/// The values to write to a record. A field that is not assigned stays as it is, and one that is given `nil` is
/// cleared.
///
/// As a related record, a draft without an id is matched to a stored record by its names and ids, or else created.
///
///     film.update {
///       $0.tagline = nil
///       $0.studio = Draft { $0.name = "Laika" }
///       $0.editList(\.cast, adding: [Draft(id: 7)], removing: [3])
///     }
@dynamicMemberLookup
public struct Draft<Target: CatalogValue>: Sendable {
  public typealias Fields = Target.Root.Fields

  private(set) var body = JSONBody()
  /// Set if the draft was made from a page that lacks some of the records of its relationship.
  var origin: PartialList?

  public init(_ fill: (inout Draft) -> Void) { fill(&self) }

  /// Stands for a stored record, which is linked and not changed.
  public init(id: Int) where Target.Root: CatalogRecord { body.members["id"] = id }

  /// Stands for the record that an earlier write of the same batch answers with.
  public init(_ step: Batch.Step<Target.Root>) where Target.Root: CatalogRecord { body.members["id"] = "$\(step.name)" }

  public subscript<Value: Encodable & Sendable>(dynamicMember field: WritableKeyPath<Fields, Field<Target.Root, Value>>)
    -> Value
  {
    @available(*, unavailable, message: "A draft can only be assigned to.") get { fatalError() }
    set { body.members[Target.Root.fields[keyPath: field].apiName] = newValue }
  }

  public subscript<Value: Encodable & Sendable>(
    dynamicMember field: WritableKeyPath<Fields, LongText<Target.Root, Value>>
  ) -> Value {
    @available(*, unavailable, message: "A draft can only be assigned to.") get { fatalError() }
    set { body.members[Target.Root.fields[keyPath: field].apiName] = newValue }
  }

  /// Assigning `nil` unlinks the record.
  public subscript<Related>(dynamicMember relation: WritableKeyPath<Fields, ToOne<Target.Root, Related>>) -> Draft<
    Related
  >? {
    @available(*, unavailable, message: "A draft can only be assigned to.") get { fatalError() }
    set { body.members[Target.Root.fields[keyPath: relation].apiName] = .some(newValue?.body as JSONBody?) }
  }

  /// In an update, the records replace all those that are related now. To keep those, use `editList`.
  public subscript<Related>(dynamicMember relation: WritableKeyPath<Fields, ToMany<Target.Root, Related>>) -> [Draft<
    Related
  >] {
    @available(*, unavailable, message: "A draft can only be assigned to.") get { fatalError() }
    set {
      let list = RelatedDrafts(drafts: newValue.map(\.body), origins: Set(newValue.compactMap(\.origin)))
      body.members[Target.Root.fields[keyPath: relation].apiName] = list
    }
  }

  /// In an update, links some records, unlinks those with some ids, and keeps the rest. Removals come first.
  public mutating func editList<Related>(
    _ relation: WritableKeyPath<Fields, ToMany<Target.Root, Related>>, adding: [Draft<Related>] = [],
    removing: [Int] = []
  ) {
    let name = Target.Root.fields[keyPath: relation].apiName
    var list = body.members[name] as? RelatedDrafts ?? RelatedDrafts(drafts: [], removed: [])
    list.edit(adding: adding.map(\.body), removing: removing)
    body.members[name] = list
  }

  /// In an update, edits a list in place. Removals come first, and additions go at the end.
  public mutating func editList(
    _ list: WritableKeyPath<Fields, Field<Target.Root, [String]>>, adding: [String] = [], removing: [String] = []
  ) {
    let name = Target.Root.fields[keyPath: list].apiName
    func edited(_ entries: [String]) -> [String] { entries.filter { !removing.contains($0) } + adding }
    if let assigned = body.members[name] as? [String] {
      body.members[name] = edited(assigned)
    } else {
      let earlier = body.members[name] as? [String: [String]] ?? [:]
      body.members[name] = ["add": edited(earlier["add"] ?? []), "remove": (earlier["remove"] ?? []) + removing]
    }
  }
}

/// These also set the fields of the link, in a many-to-many relationship.
extension Draft {
  public init<Record, Link>(_ fill: (inout Draft) -> Void, link: (inout Draft<Link>) -> Void)
  where Target == Linked<Record, Link> {
    self.init(fill)
    body.members["link"] = Draft<Link>(link).body
  }

  public init<Record, Link>(id: Int, link: (inout Draft<Link>) -> Void) where Target == Linked<Record, Link> {
    self.init({ $0 = Draft(id: id) }, link: link)
  }

  public init<Record, Link>(_ step: Batch.Step<Record>, link: (inout Draft<Link>) -> Void)
  where Target == Linked<Record, Link> {
    self.init({ $0 = Draft(step) }, link: link)
  }
}
