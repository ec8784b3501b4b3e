import CatalogSQL

/// A catalog at version 1 may have wrong counts, left by a graph that led back to its own root.
let linkVersionsAndCounts = Migration(
  "add link versions and repair the counts", sqlite: script(integer: "INTEGER"), postgres: script(integer: "BIGINT"))

private func script(integer: String) -> String {
  let linkVersions = ["studios", "films", "characters", "actors"].map {
    "ALTER TABLE \($0) ADD COLUMN link_version \(integer) NOT NULL DEFAULT 0;"
  }
  let recounts = [
    ("studios", "film_count", "films WHERE studio_id"),
    ("films", "character_count", "film_characters WHERE film_id"),
    ("films", "cast_count", "film_cast WHERE film_id"),
    ("characters", "film_count", "film_characters WHERE character_id"),
    ("actors", "film_count", "film_cast WHERE actor_id"),
  ].map { table, column, rows in
    let count = "(SELECT count(*) FROM \(rows) = \(table).id)"
    return "UPDATE \(table) SET \(column) = \(count) WHERE \(column) <> \(count);"
  }
  return (linkVersions + recounts).joined()
}
