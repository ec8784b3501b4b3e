import MarqueeModel
import MarqueeSQL

/// Brings the storage of the first release up to version 2. It also counts again, because a graph that led back to its
/// own root could leave wrong counts in that release.
///
/// It is released, so it uses nothing of `FilmCatalog.declaration`, which keeps changing.
let secondVersion = Migration(
  "add people, crew, collections, own schemas, history and the search box, and repair the counts"
) {
  connection, report in
  let isSQLite = connection.dialect.engine == .sqlite
  let (integer, text) = isSQLite ? ("INTEGER", "TEXT") : ("BIGINT", "utf8")
  let linkVersions = ["studios", "films", "characters", "actors"].map {
    "ALTER TABLE \($0) ADD COLUMN link_version \(integer) NOT NULL DEFAULT 0;"
  }
  let foldedRoles = ["role_key", "role_full"].map { "ALTER TABLE film_cast ADD COLUMN \($0) \(text);" }
  let ownSchema = """
    CREATE TABLE schema_document (revision \(integer) PRIMARY KEY, document \(text) NOT NULL);
    INSERT INTO schema_document VALUES (0, '{"resources":{},"lastNumber":0}');
    INSERT INTO counters VALUES ('schema', 0);
    """
  let changeColumns = ["changeset", "version", "merged_into", "last_id"].map { "\($0) \(integer)" }
  let history =
    changeColumns.map { "ALTER TABLE changes ADD COLUMN \($0);" }.joined() + """
      CREATE TABLE import_changes (
        seq \(integer) PRIMARY KEY, made_at \(integer) NOT NULL, resource \(text), record_id \(integer), action \(text) NOT NULL,
        old_values \(text), new_values \(text), \(changeColumns.joined(separator: ", "))
      );
      CREATE INDEX import_changes_by_record ON import_changes (record_id);
      CREATE INDEX import_changes_by_last_id ON import_changes (last_id) WHERE last_id IS NOT NULL;
      CREATE TABLE changesets (
        id \(integer) PRIMARY KEY, made_at \(integer) NOT NULL, author \(text), request \(text) NOT NULL, role \(text) NOT NULL,
        summary \(text) NOT NULL, resources \(text) NOT NULL, is_import \(integer) NOT NULL, first_seq \(integer) NOT NULL,
        end_seq \(integer) NOT NULL, undoes \(integer), undone_by \(integer), renaming \(text)
      );
      CREATE TABLE merged_records (
        resource \(text) NOT NULL, id \(integer) NOT NULL, survivor_id \(integer) NOT NULL, label_key \(text),
        identity \(text) NOT NULL, PRIMARY KEY (resource, id)
      );
      CREATE INDEX merged_records_by_label ON merged_records (resource, label_key, id);
      CREATE TABLE distinct_pairs (
        resource \(text) NOT NULL, older_id \(integer) NOT NULL, newer_id \(integer) NOT NULL,
        PRIMARY KEY (resource, older_id, newer_id)
      );
      INSERT INTO counters VALUES ('changesets', 0), ('import_changes', 0);
      """
  let searchWords = """
    CREATE TABLE search_words (id \(integer) PRIMARY KEY, resource \(text) NOT NULL, word \(text) NOT NULL);
    CREATE UNIQUE INDEX search_words_by_word ON search_words (resource, word);
    """
  try connection.run(script: (linkVersions + foldedRoles).joined() + ownSchema + history + searchWords)
  report(.working("adding tables"))
  try connection.runEachLine(of: isSQLite ? secondSQLiteTables : secondPostgresTables)
  try connection.fillKeys(of: shelfOrder, in: "films", report: report)
  try connection.run(script: "UPDATE actors SET is_actor = 1")
  report(.working("building indexes"))
  // PostgreSQL does not alter a table whose references have yet to be checked.
  if !isSQLite { try connection.checkReferences() }
  try connection.runEachLine(of: isSQLite ? secondSQLiteIndexes : secondPostgresIndexes)
  try connection.fillFoldedColumns(of: "role", in: "film_cast", keyedBy: ["actor_id", "film_id"], report: report)
  try connection.reindexEverything(of: searchedParts, report: report)
  for (done, recount) in recounts.enumerated() {
    report(.working("counting links: \(done * 100 / recounts.count)%"))
    try connection.run(script: recount)
  }
}

private let shelfOrder = ShelfOrder("sortTitle", of: Field(searched("title")), passingOver: ["the", "a", "an"])

/// The fields that version 2 searches, without its lists, which are still empty.
private let searchedParts = SchemaDeclaration(
  "",
  resources: [
    resource("studios", "studio", [searched("name")]),
    resource("films", "film", [searched("title"), searched("originalTitle"), searched("overview", as: .searched)]),
    resource("characters", "character", [searched("name"), searched("voiceActor", as: .searched)]),
    resource("actors", "actor", [searched("name")]),
    resource("collections", "collection", [searched("name")]),
  ]
) { _ in ImportRules(rowsOf: "films") }

private func searched(_ name: String, as traits: Field.Traits = .searchedFirst) -> FieldDeclaration {
  FieldDeclaration(name, TextKind(), traits: traits)
}

private func resource(_ table: String, _ prefix: String, _ fields: [FieldDeclaration]) -> ResourceDeclaration {
  ResourceDeclaration(table, singular: prefix, fields: fields)
}

private let recounts = [
  ("studios", "film_count", "films WHERE studio_id"),
  ("films", "character_count", "film_characters WHERE film_id"),
  ("films", "cast_count", "film_cast WHERE film_id"),
  ("characters", "film_count", "film_characters WHERE character_id"),
  ("actors", "film_count", "film_cast WHERE actor_id"),
].map { table, column, rows in
  let count = "(SELECT count(*) FROM \(rows) = \(table).id)"
  return "UPDATE \(table) SET \(column) = \(count) WHERE \(column) <> \(count);"
}

extension Connection {
  fileprivate func runEachLine(of statements: String) throws {
    for statement in statements.parts(separatedBy: "\n") { try run(script: statement) }
  }
}
