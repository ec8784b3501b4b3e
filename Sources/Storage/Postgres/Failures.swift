#if PostgreSQL
  import MarqueeServices

  /// A failure that no request can mend. It goes to the log, never to a client.
  struct PostgresError: Error, CustomStringConvertible {
    let description: String
  }

  /// The server is a standby, or has been made read-only.
  struct ReadOnlyError: Error {
    let reason: String
  }

  /// An error as PostgreSQL reports it.
  struct ServerReport {
    /// The SQLSTATE: https://www.postgresql.org/docs/15/errcodes-appendix.html
    let state: String
    let message: String
    let hint: String

    /// The error to throw. Each of PostgreSQL's timeouts and limits is named by its setting.
    func error(whileWriting isWriting: Bool) -> any Error {
      let timedOut: CatalogError.Kind = isWriting ? .writeTimedOut : .readTimedOut
      func stopped(_ kind: CatalogError.Kind, _ cause: String, _ remedy: String) -> CatalogError {
        CatalogError(kind, "\(cause) Nothing was stored. \(remedy)")
      }
      let askForLess = "Ask for less at a time, or have that setting raised."
      let tryAgain = "Try again, or have that setting raised."
      switch state {
      // Only the message tells a timeout from a cancellation, and it may be in any language.
      case "57014" where message.contains("statement timeout"):
        return stopped(timedOut, "A statement ran past PostgreSQL's statement_timeout.", askForLess)
      case "57014":
        return stopped(
          .unavailable, "PostgreSQL cancelled a statement, at an administrator's request or at its statement_timeout.",
          "Try again.")
      case "55P03":
        return stopped(
          .busy, "Another session of the database held a lock for longer than PostgreSQL's lock_timeout.", "Try again.")
      case "25P03":
        return stopped(
          .unavailable, "PostgreSQL ended the connection at its idle_in_transaction_session_timeout.", tryAgain)
      case "25P04": return stopped(timedOut, "The request ran past PostgreSQL's transaction_timeout.", askForLess)
      case "57P05":
        return stopped(.unavailable, "PostgreSQL ended the connection at its idle_session_timeout.", tryAgain)
      case "72000": return stopped(timedOut, "The request ran past PostgreSQL's old_snapshot_threshold.", askForLess)
      case "40P01":
        return stopped(.unavailable, "PostgreSQL found a deadlock with another session of the database.", "Try again.")
      // Writers read committed data and readers write nothing, so only a standby has this conflict.
      case "40001":
        return stopped(
          .unavailable, "A PostgreSQL standby cancelled the query at its max_standby_streaming_delay.", tryAgain)
      case "53400":
        return stopped(
          .tooManyRecords, "The query would write more temporary files than PostgreSQL's temp_file_limit allows.",
          "Narrow the filter, or group or sort by fewer keys.")
      case "53200" where hint.contains("max_locks_per_transaction"): return CatalogError.tooManyLocks
      case "53200": return stopped(.unavailable, "PostgreSQL ran out of memory.", "Try again, or ask for less.")
      case "53100": return CatalogError.storageFull
      case "54011": return CatalogError.columnsUsedUp
      case "23503": return CatalogError.danglingReference
      case "25006": return ReadOnlyError(reason: message)
      // Lost connections, shutdowns, exhausted resources and conflicts.
      case _ where state.isEmpty || ["08", "40", "53", "57"].contains(where: state.hasPrefix):
        return CatalogError.databaseAway
      default: return PostgresError(description: "\(message) (SQLSTATE \(state))")
      }
    }
  }

  extension CatalogError {
    static let outcomeUnknown = CatalogError(
      .unavailable,
      "The database stopped answering, so the write may or may not be stored. "
        + "Look before you repeat it, or repeat it with the same Idempotency-Key.")
    static let schemaInUse = CatalogError(
      .busy, "A download or a long read is using the schema, so nothing was changed. Try again when it has ended.")
    static let columnsUsedUp = CatalogError(
      .schemaConflict,
      "PostgreSQL allows a table 1,600 columns, and goes on counting those of removed and converted fields. Nothing was changed. "
        + "To free them, export the catalog and import it into a new database.")
    static let tooManyLocks = CatalogError(
      .schemaConflict,
      "PostgreSQL cannot lock so many tables and indexes in one transaction. Nothing was changed. "
        + "Make the change in parts, or raise max_locks_per_transaction.")
    static let databaseAway = CatalogError(
      .unavailable, "The database cannot be reached. Nothing was stored. Try again shortly.")
    static let tooManyConnections = CatalogError(
      .unavailable,
      "PostgreSQL has reached its max_connections, or the connection limit of the role or the database. "
        + "Nothing was stored. Try again shortly, or have that limit raised.")
    static let writeLockTimedOut = CatalogError(
      .busy,
      "Another program's write, such as an import, kept this one waiting past PostgreSQL's lock_timeout. "
        + "Nothing was stored. Try again.")

    static func statementTooLong(limit: Duration) -> CatalogError {
      CatalogError(
        .writeTimedOut,
        "One statement ran past the limit of \(limit.components.seconds / 60) minutes, so nothing was stored. Write in smaller parts."
      )
    }

    static func unanswered(within duration: Duration) -> CatalogError {
      CatalogError(
        .unavailable,
        "PostgreSQL did not answer within \(duration.components.seconds) seconds. Nothing was stored. Try again shortly."
      )
    }
  }
#endif
