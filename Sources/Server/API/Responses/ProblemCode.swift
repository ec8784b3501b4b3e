import MarqueeHTTP
import MarqueeServices

/// The stable `code` of every error.
package enum ProblemCode: String, CaseIterable, Sendable {
  case malformedRequest, malformedJson, invalidParameter, tooManyRecords
  case unauthorized, forbidden, quotaExceeded, notFound, unknownRoute, methodNotAllowed, requestTimeout
  case duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality, loop, schemaConflict, undoConflict
  case changesExpired, versionMismatch, bodyTooLarge, uriTooLong, unsupportedMediaType, expectationFailed
  case invalidBody, invalidImport, idempotencyKeyReused, rateLimited, headersTooLarge
  case internalError, notImplemented, readTimedOut, writeTimedOut, busy, unavailable, versionNotSupported, storageFull
  case unidentified, tmdbFailed, tmdbRefused, tmdbUnreachable, tmdbBusy
  case syncConflict, unknownLocalId, clientRetired

  package var status: Status {
    switch self {
    case .malformedRequest, .malformedJson, .invalidParameter, .tooManyRecords: .badRequest
    case .unauthorized: .unauthorized
    case .forbidden, .quotaExceeded: .forbidden
    case .notFound, .unknownRoute: .notFound
    case .methodNotAllowed: .methodNotAllowed
    case .requestTimeout: .requestTimeout
    case .duplicate, .ambiguousMatch, .deleteDenied, .danglingReference, .cardinality, .loop, .schemaConflict,
      .undoConflict, .syncConflict:
      .conflict
    case .changesExpired, .clientRetired: .gone
    case .unknownLocalId: .failedDependency
    case .versionMismatch: .preconditionFailed
    case .bodyTooLarge: .contentTooLarge
    case .uriTooLong: .uriTooLong
    case .unsupportedMediaType: .unsupportedMediaType
    case .expectationFailed: .expectationFailed
    case .invalidBody, .invalidImport, .idempotencyKeyReused, .unidentified: .unprocessableContent
    case .rateLimited: .tooManyRequests
    case .headersTooLarge: .headerFieldsTooLarge
    case .internalError: .internalServerError
    case .notImplemented: .notImplemented
    case .readTimedOut, .writeTimedOut, .busy, .unavailable, .tmdbBusy: .serviceUnavailable
    case .tmdbFailed, .tmdbRefused: .badGateway
    case .tmdbUnreachable: .gatewayTimeout
    case .versionNotSupported: .versionNotSupported
    case .storageFull: .insufficientStorage
    }
  }

  init(_ kind: CatalogError.Kind) {
    self =
      switch kind {
      case .invalidParameter: .invalidParameter
      case .invalidBody: .invalidBody
      case .invalidImport: .invalidImport
      case .bodyTooLarge: .bodyTooLarge
      case .notFound: .notFound
      case .tooManyRecords: .tooManyRecords
      case .duplicate: .duplicate
      case .ambiguousMatch: .ambiguousMatch
      case .deleteDenied: .deleteDenied
      case .danglingReference: .danglingReference
      case .cardinality: .cardinality
      case .loop: .loop
      case .versionMismatch: .versionMismatch
      case .schemaConflict: .schemaConflict
      case .changesExpired: .changesExpired
      case .undoConflict: .undoConflict
      case .syncConflict: .syncConflict
      case .unknownLocalID: .unknownLocalId
      case .unauthorized: .unauthorized
      case .forbidden: .forbidden
      case .quotaExceeded: .quotaExceeded
      case .readTimedOut: .readTimedOut
      case .writeTimedOut: .writeTimedOut
      case .busy: .busy
      case .unavailable: .unavailable
      case .unsupportedMediaType: .unsupportedMediaType
      case .notImplemented: .notImplemented
      case .unidentified: .unidentified
      case .tmdbFailed: .tmdbFailed
      case .tmdbRefused: .tmdbRefused
      case .tmdbUnreachable: .tmdbUnreachable
      case .tmdbBusy: .tmdbBusy
      case .storageFull: .storageFull
      }
  }

  init(_ kind: Refusal.Kind) {
    self =
      switch kind {
      case .malformed: .malformedRequest
      case .requestLineTooLong: .uriTooLong
      case .headersTooLarge: .headersTooLarge
      case .bodyTooLarge: .bodyTooLarge
      case .unsupportedVersion: .versionNotSupported
      case .unsupportedTransferCoding: .notImplemented
      case .unsupportedExpectation: .expectationFailed
      case .timedOut: .requestTimeout
      case .overloaded: .busy
      case .storageFull: .storageFull
      }
  }
}
