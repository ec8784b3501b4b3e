import MarqueeModel

/// What a client can do about an error. Saying so takes routes and parameters, which only the interface knows.
package enum Remedy: Sendable {
  package typealias Wording = @Sendable (Remedy) -> String

  /// Look up the ids that exist.
  case list(Resource)
  case listChangesets
  /// Undo what later work has left alone.
  case skipConflicts
  case setRelated
  case link
  /// Give the id of one of several records that match.
  case nameByID
  /// Change a related record with a request of its own.
  case changeSeparately(Resource, id: Int)
  case narrowQuery
  case askForFewer
  /// Allow a schema change to remove data.
  case discard
  /// Have an admin delete a record although other users' records refer to it.
  case discardOthersRecords
  /// Remove the links that deny a delete, or delete with another rule.
  case unlinkOrOverrideRule(Relationship)
  /// The same, where the request cannot override the rule and the catalog's must be changed.
  case unlinkOrChangeRule(Relationship)
  /// Take care of the records that `noAction` has left pointing at a deleted one.
  case reassign(Relationship)
  case changeLinksOrBounds(Relationship)
  /// Import a list of this resource's records, which unlike an export can be merged into a catalog.
  case importList(Resource)
  /// Forget the stored results of devices that are no longer used.
  case retireClients
}
