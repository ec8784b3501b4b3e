/// Why a request was turned away before any route saw it.
package struct Refusal: Error, Equatable, Sendable {
  package enum Kind: Sendable {
    case malformed, requestLineTooLong, headersTooLarge, bodyTooLarge
    case unsupportedVersion, unsupportedTransferCoding, unsupportedExpectation
    case timedOut, overloaded, storageFull
  }

  package let kind: Kind
  /// The cause and the remedy, for the client.
  package let detail: String

  package init(_ kind: Kind, _ detail: String) {
    self.kind = kind
    self.detail = detail
  }
}
