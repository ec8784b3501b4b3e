/// The one way to change records and links. It stores each mutation, and then shows it to every `WriteObserver`.
///
///     // The studio's count, the film's version and the feed all follow from this.
///     try stream.apply([.update(before: film, changes: Assignments([(studioID, .integer(2))]), parts: [])])
package final class MutationStream {
  let store: any CatalogWriter
  let context: WriteContext
  let now: Int

  // The observers that services read from. Services send them news only through `apply` and `announce`.
  let counts: Counts
  let versions: Versions
  let bounds: Bounds
  let matcher: Matcher
  let tally: WriteTally
  let changeLog: ChangeLog

  /// All the observers, in the order in which they are called.
  private let observers: [any WriteObserver]

  /// The positions that the operation under way has asked for in ordered lists.
  var positions = Positions()
  /// The values in the request that were not stored, because the record already had different ones.
  var conflicts = Conflicts()

  init(_ store: any CatalogWriter, context: WriteContext, now: Int) throws {
    self.store = store
    self.context = context
    self.now = now
    counts = Counts(store: store, context: context)
    versions = Versions(store: store, context: context, now: now)
    bounds = try Bounds(store: store)
    matcher = Matcher(store: store)
    tally = WriteTally()
    let owners = Owners(store: store)
    changeLog = ChangeLog(store: store, context: context, now: now, versions: versions, owners: owners)
    observers = [
      WriteRights(store: store, owners: owners), Quotas(store: store, context: context, owners: owners), counts,
      versions, UniqueCombinations(store: store), DanglingReferences(store: store), Trees(store: store), bounds,
      matcher, PictureUses(store: store, now: now), tally, changeLog,
      RefreshNotes(store: store, context: context, changeLog: changeLog),
    ]
  }

  /// - Parameter mutations: Each must be about a different record or link, and its `before` must be what is stored now.
  func apply(_ mutations: [Mutation]) throws {
    try store.apply(mutations)
    for mutation in mutations {
      for observer in observers { try observer.observe(mutation) }
    }
  }

  func announce(_ event: WriteEvent) throws {
    for observer in observers { try observer.observe(event) }
  }

  func settle() throws {
    try exchange(&positions, with: Positions()).settle(through: self)
    for observer in observers { try observer.settle() }
  }

  func check() throws {
    for observer in observers { try observer.check() }
  }

  func close() throws {
    for observer in observers { try observer.close() }
  }
}
