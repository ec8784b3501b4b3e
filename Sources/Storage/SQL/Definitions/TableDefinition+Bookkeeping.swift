extension TableDefinition {
  /// The tables that every catalog has, whatever its schema and its engine. `MigratedTableTests` checks that the
  /// migrations make the same tables.
  static var bookkeeping: [TableDefinition] {
    var answers = table(
      "stored_answers",
      required: [("name", .text), ("created_at", .integer), ("fingerprint", .text), ("head", .text), ("body", .text)],
      optional: [("shows_owned", .integer)])
    answers.addIndex(on: ["created_at"])
    let rules = table(
      "relationship_rules", required: [("name", .text), ("delete_rule", .text), ("minimum", .integer)],
      optional: [("maximum", .integer)])
    let document = table(SchemaDocument.table, required: [("revision", .integer), ("document", .text)])
    var words = table("search_words", required: [("id", .integer), ("resource", .text), ("word", .text)])
    words.addIndex(on: ["resource", "word"], .unique)
    return [document, words, table("counters", required: [("name", .text), ("value", .integer)]), rules, answers]
      + history + matchMemory + accounts + pictures + refreshMemory + sync
  }

  private static var history: [TableDefinition] {
    var logs = ["changes", "import_changes"].map { name in
      var log = table(
        name, required: [("seq", .integer), ("made_at", .integer), ("action", .text)],
        optional: [("resource", .text), ("old_values", .text), ("new_values", .text), ("shared_action", .text)]
          + ["record_id", "changeset", "version", "merged_into", "last_id", "user_id"].map { ($0, .integer) })
      log.addIndex(on: ["record_id"])
      log.addIndex(on: ["user_id"], .sparse)
      return log
    }
    logs[0].addIndex(on: ["merged_into"], .sparse)
    logs[1].addIndex(on: ["last_id"], .sparse)
    var changesets = table(
      "changesets",
      required: ["id", "made_at", "is_import", "first_seq", "end_seq"].map { ($0, .integer) }
        + ["request", "role", "summary", "resources"].map { ($0, .text) },
      optional: [("author", .text), ("undoes", .integer), ("undone_by", .integer), ("retired_parts", .text)]
        + ["user_id", "private_to", "is_personal", "origin"].map { ($0, .integer) })
    changesets.addIndex(on: ["private_to"], .sparse)
    return logs + [changesets]
  }

  private static var accounts: [TableDefinition] {
    var users = table(
      "users",
      required: [("id", .integer), ("name", .text), ("name_key", .text), ("role", .text)]
        + ["created_at", "record_count", "text_bytes", "written_bytes", "lookup_day", "lookup_count"].map {
          ($0, .integer)
        },
      optional: [("name_full", .text), ("password_hash", .text), ("renamed_seq", .integer)])
    users.addIndex(on: ["name_key"])
    users.addIndex(on: ["renamed_seq"], .sparse)
    var sessions = table(
      "sessions",
      required: [("id", .integer), ("digest", .text)] + ["user_id", "created_at", "used_at"].map { ($0, .integer) })
    sessions.addIndex(on: ["digest"], .unique)
    sessions.addIndex(on: ["user_id"])
    var invitations = table(
      "invitations", required: [("digest", .text), ("user_id", .integer), ("expires_at", .integer)],
      optional: [("issuer_id", .integer)])
    invitations.addIndex(on: ["user_id"])
    return [users, sessions, invitations]
  }

  private static var sync: [TableDefinition] {
    let client: [(String, ColumnType)] = [("user_id", .integer), ("client", .text)]
    let clients = table(
      "sync_clients", required: client + ["write_count", "used_at", "is_retired"].map { ($0, .integer) },
      optional: [("last_write", .text)], keyLength: 2)
    var results = table(
      "sync_results", required: client + [("write_id", .text), ("place", .integer), ("status", .integer)],
      optional: [("record_id", .integer), ("local_id", .integer), ("resource", .text), ("problem", .text)], keyLength: 3
    )
    results.addIndex(on: ["user_id", "client", "local_id", "place"])
    return [clients, results]
  }

  private static var pictures: [TableDefinition] {
    var pictures = table(
      "pictures",
      required: ["name", "format", "sizes"].map { ($0, .text) }
        + ["height", "byte_count", "used_at"].map { ($0, .integer) },
      optional: [("user_id", .integer), ("digest", .text)])
    pictures.addIndex(on: ["used_at"])
    pictures.addIndex(on: ["user_id"], .sparse)
    pictures.addIndex(on: ["digest"], .sparse)
    let pieces = table(
      "picture_pieces", required: [("picture", .text), ("width", .integer), ("start", .integer), ("bytes", .bytes)],
      keyLength: 3)
    return [pictures, pieces]
  }

  /// What refreshes remember about each record, whose table's name is in the column `resource`. A row that
  /// was copied from a duplicate in a merge has that duplicate's id as `merged_id`.
  static var refreshMemory: [TableDefinition] {
    let record: [(String, ColumnType)] = [("resource", .text), ("id", .integer)]
    return [
      table(
        "fetched_records", required: record + [("fetched_at", .integer), ("memory", .text)],
        optional: [("merged_id", .integer)], keyLength: 2),
      table(
        "removals", required: record + [("part", .text)],
        optional: [("changeset", .integer), ("name", .text), ("merged_id", .integer)],
        keyLength: 3
      ),
    ]
  }

  /// What matching remembers about each resource, whose table's name is in the column `resource`.
  static var matchMemory: [TableDefinition] {
    var merged = table(
      "merged_records",
      required: [("resource", .text), ("id", .integer), ("survivor_id", .integer), ("identity", .text)],
      optional: [("label_key", .text)], keyLength: 2)
    merged.addIndex(on: ["resource", "label_key", "id"])
    let pairs = table(
      "distinct_pairs", required: [("resource", .text), ("older_id", .integer), ("newer_id", .integer)], keyLength: 3)
    var formerIDs = table(
      "former_ids", required: [("resource", .text), ("id", .integer), ("field", .text), ("value_key", .text)],
      keyLength: 3)
    formerIDs.addIndex(on: ["resource", "field", "value_key", "id"])
    var knownRows = table(
      "known_rows", required: [("resource", .text), ("fingerprint", .integer), ("id", .integer)],
      optional: [("changeset", .integer)], keyLength: 2)
    knownRows.addIndex(on: ["changeset"], .sparse)
    let keptApart = table(
      "kept_apart", required: [("resource", .text), ("id", .integer), ("list", .integer)], keyLength: 3)
    let synonyms = table(
      "synonyms", required: ["resource", "field", "from_key", "from_text", "into_text"].map { ($0, .text) },
      keyLength: 3)
    return [merged, formerIDs, pairs, knownRows, keptApart, synonyms]
  }

  /// - Parameter keyLength: How many of the first columns make the primary key.
  private static func table(
    _ name: String, required: [(String, ColumnType)], optional: [(String, ColumnType)] = [], keyLength: Int = 1
  ) -> TableDefinition {
    let columns =
      required.map { Column(name: $0, type: $1, isNeverNull: true) } + optional.map { Column(name: $0, type: $1) }
    return TableDefinition(name: name, columns: columns, primaryKey: columns.prefix(keyLength).map(\.name))
  }
}
