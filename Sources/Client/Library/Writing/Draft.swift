/// The values to write to a record. A field that is not assigned stays as it is, and one that is given `nil` is
/// cleared.
///
/// As a related record, a draft without an id is matched to a stored record by its names and ids, or else created.
@dynamicMemberLookup
public struct Draft<Target: CatalogValue>: Sendable {
  public typealias Fields = Target.Root.Fields

  private(set) var body = JSONBody()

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

  /// In an update, the records replace all those that are related now.
  public subscript<Related>(dynamicMember relation: WritableKeyPath<Fields, ToMany<Target.Root, Related>>) -> [Draft<
    Related
  >] {
    @available(*, unavailable, message: "A draft can only be assigned to.") get { fatalError() }
    set { body.members[Target.Root.fields[keyPath: relation].apiName] = newValue.map(\.body) }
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
