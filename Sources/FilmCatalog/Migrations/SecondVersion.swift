import CatalogSQL

/// Brings the storage of the first release up to the declarations of version 2. It also counts again, because a graph
/// that led back to its own root could leave wrong counts in that release.
let secondVersion = Migration("add people, crew, collections and own schemas, and repair the counts") {
  connection, report in
  let (integer, text) = connection.dialect.engine == .sqlite ? ("INTEGER", "TEXT") : ("BIGINT", "utf8")
  let linkVersions = ["studios", "films", "characters", "actors"].map {
    "ALTER TABLE \($0) ADD COLUMN link_version \(integer) NOT NULL DEFAULT 0;"
  }
  let foldedRoles = ["role_key", "role_full"].map { "ALTER TABLE film_cast ADD COLUMN \($0) \(text);" }
  let ownSchema = """
    CREATE TABLE schema_document (revision \(integer) PRIMARY KEY, document \(text) NOT NULL);
    INSERT INTO schema_document VALUES (0, '{"resources":{},"lastNumber":0}');
    INSERT INTO counters VALUES ('schema', 0);
    """
  try connection.run(script: (linkVersions + foldedRoles).joined() + ownSchema)
  try Migration("add the declared parts", version: 2, of: FilmCatalog.declaration).apply(connection, report)
  try connection.fillFoldedColumns(of: "role", in: "film_cast", keyedBy: ["actor_id", "film_id"], report: report)
  for (done, recount) in recounts.enumerated() {
    report(.working("counting links: \(done * 100 / recounts.count)%"))
    try connection.run(script: recount)
  }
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
