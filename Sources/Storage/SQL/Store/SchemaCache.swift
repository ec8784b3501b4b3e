import MarqueeModel
import Synchronization

/// The newest schema that this process has seen, with its statements and vocabularies. All connections share it.
final class SchemaCache: Sendable {
  let vocabularies = VocabularyCache()
  private let builtIn: SchemaDeclaration
  private let isLocal: Bool
  private let newest: Mutex<Tables>
  /// Held while a schema is loaded, so that the connections that notice a change do not all load it.
  private let loading = Mutex(())

  init(startingWith builtIn: Schema, isLocal: Bool) {
    self.builtIn = builtIn.builtIn
    self.isLocal = isLocal
    newest = Mutex(Tables(builtIn))
  }

  var tables: Tables { newest.withLock { $0 } }

  /// Begins a transaction, and returns the schema that is in force for the whole of it.
  func begin(on connection: any Connection) throws -> Tables {
    do {
      let revision = try connection.beginAtSchemaRevision()
      if case let known = tables, known.revision == revision { return known }
      return try loading.withLock { _ in
        if case let known = tables, known.revision == revision { return known }
        return offer(Tables(try connection.storedSchema(beside: builtIn)), evenIfOlder: !isLocal)
      }
    } catch {
      connection.rollBack()
      throw error
    }
  }

  /// Keeps the offered tables if their revision is the newest. Returns the shared tables if they have the same
  /// revision, and otherwise the offered ones.
  /// - Parameter evenIfOlder: Keeps an older revision too. A database server can go back in time, to a standby or a
  ///   restored dump. With a file, an older revision can only come from a snapshot that is about to end.
  @discardableResult
  func offer(_ offered: Tables, evenIfOlder: Bool = false) -> Tables {
    newest.withLock { known in
      if known.revision == offered.revision { return known }
      if evenIfOlder || offered.revision > known.revision { known = offered }
      return offered
    }
  }
}
