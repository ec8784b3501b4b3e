import CatalogModel
import JSON

/// A request that the catalog refuses or cannot serve. The wording is for clients: no SQL, no file path.
package struct CatalogError: Error, Sendable, CustomStringConvertible {
  package enum Kind: Sendable {
    case invalidParameter, invalidBody, invalidImport, bodyTooLarge, notFound, tooManyRecords
    case duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality
    case changesExpired
    case readTimedOut, writeTimedOut, busy, unavailable, storageFull
  }

  package let kind: Kind
  package let detail: String
  package let faults: [Fault]
  /// Facts for programs, such as the records that block a delete.
  package let facts: JSONObject

  package init(_ kind: Kind, _ detail: String, faults: [Fault] = [], facts: JSONObject = [:]) {
    self.kind = kind
    self.detail = detail
    self.faults = faults
    self.facts = facts
  }

  /// An error whose detail is made of its faults.
  package init(_ kind: Kind, faults: [Fault], facts: JSONObject = [:]) {
    let more = faults.count > 3 ? " There are \(faults.count - 3) more faults." : ""
    self.init(
      kind, faults.prefix(3).map(\.sentence).joined(separator: " ") + more, faults: Array(faults.prefix(Fault.limit)),
      facts: facts)
  }

  package static func missing(_ resource: Resource, id: String) -> CatalogError {
    CatalogError(
      .notFound, "No \(resource.singular) has the id \(id). GET /v1/\(resource.name) lists those that exist.")
  }

  package static let readTimedOut = CatalogError(
    .readTimedOut, "The query ran past the read timeout. Narrow the filter, leave out 'total', or page with the cursor."
  )
  package static let writeTimedOut = CatalogError(
    .writeTimedOut, "The write ran past the write timeout, so nothing was stored. Send it in smaller parts.")
  package static let abandoned = CatalogError(.unavailable, "The client left, or the server is stopping. Try again.")
  package static let answerTooLarge = CatalogError(
    .tooManyRecords,
    "The answer would pass the limit of \(QueryLimits.bytesInAnswer >> 20) MiB. Lower 'limit' or 'limit.<include>'.")
  package static let keptWaiting = CatalogError(
    .busy, "Other writes, such as an import, kept this one waiting. Nothing was stored. Try again.")
  package static let stopping = CatalogError(
    .unavailable, "The server is stopping. Nothing was stored. Try again shortly.")
  package static let danglingReference = CatalogError(
    .danglingReference, "A record would point at one that does not exist. Nothing was stored.")
  package static let storageFull = CatalogError(
    .storageFull, "The server's disk is full. Nothing was stored. Try again once there is room.")

  package var description: String { detail }
}

/// One thing that is wrong with a request, and where.
package struct Fault: Error, Equatable, Sendable {
  package enum Place: Equatable, Sendable {
    case pointer(JSONPointer)
    case parameter(String)
  }

  /// The most that one error lists.
  package static let limit = 1000

  package let place: Place
  package let detail: String

  package init(at pointer: JSONPointer, _ detail: String) {
    place = .pointer(pointer)
    self.detail = detail
  }

  package init(parameter: String, _ detail: String) {
    place = .parameter(parameter)
    self.detail = detail
  }

  fileprivate var sentence: String {
    guard case .pointer(let pointer) = place, pointer.text.count(where: { $0 == "/" }) > 1 else { return detail }
    return "At \(pointer.text.prefix(120)): \(detail)"
  }
}
