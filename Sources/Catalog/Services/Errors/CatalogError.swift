import MarqueeJSON
import MarqueeModel

/// A request that the catalog refuses or cannot serve. The wording is for clients, so it holds no SQL and no file path.
///
///     throw CatalogError(.notFound, "No film has the id 7.", remedy: .list(films))
package struct CatalogError: Error, Sendable, CustomStringConvertible {
  package enum Kind: Sendable {
    case invalidParameter, invalidBody, invalidImport, bodyTooLarge, notFound, tooManyRecords
    case duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality, loop, schemaConflict
    case versionMismatch, changesExpired, undoConflict, syncConflict, unknownLocalID
    case unauthorized, forbidden, quotaExceeded
    case readTimedOut, writeTimedOut, busy, unavailable, storageFull
    case unsupportedMediaType, notImplemented
    case unidentified, tmdbFailed, tmdbRefused, tmdbUnreachable, tmdbBusy
  }

  package let kind: Kind
  /// What is wrong, unless the faults say it. It ends with the remedy if that is the same through every interface.
  package let cause: String?
  package let remedy: Remedy?
  package let faults: [Fault]
  /// Facts for programs, such as the records that block a delete.
  package let facts: JSONObject
  /// For a rule that is checked when a request ends, the operation of a batch that is most to blame.
  package private(set) var operation: Int?

  package init(_ kind: Kind, _ cause: String, remedy: Remedy? = nil, facts: JSONObject = [:]) {
    self.kind = kind
    self.cause = cause
    self.remedy = remedy
    self.facts = facts
    faults = []
  }

  package init(_ kind: Kind, faults: [Fault], facts: JSONObject = [:]) {
    self.kind = kind
    self.faults = Array(faults.prefix(Fault.limit))
    self.facts = facts
    cause = nil
    remedy = nil
  }

  func blaming(operation: Int) -> CatalogError {
    var error = self
    error.operation = operation
    return error
  }

  /// The whole message, with each remedy in the words of the interface through which the request came.
  package func message(wording: Remedy.Wording) -> String {
    if let cause { return remedy.map { "\(cause) \(wording($0))" } ?? cause }
    let more = faults.count > 3 ? " There are \(faults.count - 3) more faults." : ""
    return faults.prefix(3).map { $0.sentence(wording: wording) }.joined(separator: " ") + more
  }

  package static func missing(_ resource: Resource, id: String) -> CatalogError {
    CatalogError(.notFound, "No \(resource.singular) has the id \(id).", remedy: .list(resource))
  }

  package static func nothingRelated(_ relationship: Relationship, id: Int) -> CatalogError {
    CatalogError(
      .notFound, "The \(relationship.source.singular) \(id) has no \(relationship.name).", remedy: .setRelated)
  }

  /// A record cannot be given a second partner across a one-to-one relationship.
  static func hasPartner(_ id: Int, across relationship: Relationship, partner: Record, at pointer: JSONPointer)
    -> CatalogError
  {
    let cause =
      "The \(relationship.source.singular) \(id) is already linked to the \(partner.resource.singular) \(partner.mention), "
      + "and '\(relationship.name)' is one-to-one. Unlink those two first."
    return CatalogError(.duplicate, faults: [Fault(at: pointer, cause)], facts: .records([partner], total: 1))
  }

  package static let readTimedOut = CatalogError(
    .readTimedOut, "The query ran past the read timeout.", remedy: .narrowQuery)
  package static let writeTimedOut = CatalogError(
    .writeTimedOut, "The write ran past the write timeout, so nothing was stored. Send it in smaller parts.")
  package static let abandoned = CatalogError(.unavailable, "The client left, or the server is stopping. Try again.")
  package static let answerTooLarge = CatalogError(
    .tooManyRecords,
    "The answer would pass the limit of \(QueryLimits.bytesInAnswer >> 20) MiB.", remedy: .askForFewer)
  package static let schemaKeptChanging = CatalogError(
    .busy, "The schema changed while this request waited. Nothing was stored. Try again.")
  package static let keptWaiting = CatalogError(
    .busy, "Other writes, such as an import, kept this one waiting. Nothing was stored. Try again.")
  package static let stopping = CatalogError(
    .unavailable, "The server is stopping. Nothing was stored. Try again shortly.")
  package static let danglingReference = CatalogError(
    .danglingReference, "A record would point at one that does not exist. Nothing was stored.")
  package static let storageFull = CatalogError(
    .storageFull, "The server's disk is full. Nothing was stored. Try again once there is room.")

  package var description: String { message { _ in "" }.trimmed }
}
