import MarqueeModel

/// The changeset of the request under way. It gets its id with the first change, so a request that changes nothing
/// leaves no changeset.
struct OpenChangeset {
  private(set) var id: Int?
  /// The changeset that this one undoes, and the id of its latest redo or else its own.
  var undoes: (changeset: Changeset, lastID: Int)?
  var changesSchema = false
  /// Whether it does to other users' records what only an admin may, whatever role its route needs.
  var needsAdmin = false
  var retiredParts = RetiredParts()
  /// What it does to the catalog and what it does to owned records are counted apart, because staff read the summary
  /// of any changeset that touches the catalog.
  private var ofCatalog = ChangeTally()
  private var ofUsers = ChangeTally()
  private var seqs: Range<Int>?

  mutating func open(in store: any CatalogWriter) throws -> Int {
    let id = try id ?? store.advance(.lastChangeset)
    self.id = id
    return id
  }

  /// Reserves the next `count` values of a log's `seq`, and returns the last of them.
  mutating func takeSeq(count: Int = 1, in log: Change.Log, of store: any CatalogWriter) throws -> Int {
    let last = try store.value(of: log.counter) + count
    store.set(log.counter, to: last)
    seqs = (seqs?.lowerBound ?? last - count + 1)..<last + 1
    return last
  }

  /// Counts something that has happened to a resource.
  mutating func note(in resource: Resource, _ count: (inout ChangeTally) -> Void) {
    if resource.isOwned { count(&ofUsers) } else { count(&ofCatalog) }
  }

  func createdIDs(of resource: Resource) -> IDSet? { (resource.isOwned ? ofUsers : ofCatalog).created.sets[resource] }

  /// Whether it exists only for its author.
  var isPrivate: Bool {
    undoes.map { $0.changeset.privateTo != nil }
      ?? (ofCatalog.resources.isEmpty && !changesSchema && !ofUsers.resources.isEmpty)
  }

  func closed(id: Int, at now: Int, in log: Change.Log, for context: WriteContext, schema: Schema) -> Changeset {
    let tally = isPrivate ? ofUsers : ofCatalog
    let userID = context.viewer.userID
    // Such a request's path and filters tell of its author's private records.
    let request =
      context.isPersonal && !isPrivate ? "(a request that also wrote its author's own records)" : context.request
    var changeset = Changeset(
      id: id, at: now, author: context.caller, request: request,
      role: undoes?.changeset.role ?? (needsAdmin ? .admin : context.role).rawValue,
      summary: summary(of: tally, in: schema), resources: tally.resources.map(\.stableName).sorted(), log: log,
      seqs: seqs ?? 0..<0)
    changeset.undoes = undoes?.lastID
    changeset.retiredParts = retiredParts.text
    changeset.userID = userID
    changeset.privateTo = isPrivate ? userID ?? Change.nobody : nil
    changeset.isPersonal = undoes.map { $0.changeset.isPersonal && $0.changeset.userID == userID } ?? context.isPersonal
    return changeset
  }

  private func summary(of tally: ChangeTally, in schema: Schema) -> String {
    let clauses = (changesSchema ? ["changed the schema"] : []) + tally.clauses(in: schema, isUndo: undoes != nil)
    let text =
      (undoes.map { "undid changeset \($0.lastID): " } ?? "")
      + (clauses.isEmpty ? "changed nothing" : clauses.joined(separator: "; "))
    return text.titled + "."
  }
}
