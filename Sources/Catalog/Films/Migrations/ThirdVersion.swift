import MarqueeJSON
import MarqueeModel
import MarqueeSQL

/// Brings the storage up to version 3. It renames `actors` to `people` in the rules and the history, rewrites the
/// history with stable names, and stores the unique values of merged records so that they find the survivor.
///
/// Like every migration, it uses nothing of `FilmCatalog.declaration`, which keeps changing.
let thirdVersion = Migration("call people by one name, log stable names, and remember the ids of merged records") {
  connection, report in
  let isSQLite = connection.dialect.engine == .sqlite
  let integer = isSQLite ? "INTEGER" : "BIGINT"
  let text = isSQLite ? "TEXT" : "TEXT COLLATE \"C\""
  try connection.run(
    script: """
      ALTER TABLE actors DROP COLUMN is_actor;
      UPDATE relationship_rules SET name = 'person.films' WHERE name = 'actor.films';
      ALTER TABLE changesets RENAME COLUMN renaming TO retired_parts;
      CREATE INDEX changes_by_merged_into ON changes (merged_into) WHERE merged_into IS NOT NULL;
      CREATE TABLE former_ids (
        resource \(text) NOT NULL, id \(integer) NOT NULL, field \(text) NOT NULL, value_key \(text) NOT NULL,
        PRIMARY KEY (resource, id, field)
      );
      CREATE INDEX former_ids_by_value ON former_ids (resource, field, value_key, id);
      """)
  let documents = try connection.rows("SELECT document FROM schema_document") { try JSONParser.parse($0.text(at: 0)) }
  let ownResources = documents.first?["resources"]?.object ?? [:]
  var history = try ThirdVersionHistory(of: ownResources, on: connection)
  try history.rewrite(report: report)
  report(.working("remembering the ids of merged records"))
  try connection.fillFormerIDs(ownResources: ownResources)
}

extension Connection {
  /// Notes each unique value of a merged record in which its survivor differs.
  fileprivate func fillFormerIDs(ownResources: JSONObject) throws {
    var fields = ["films", "actors"].flatMap { [($0, "imdb_id", "imdbId"), ($0, "tmdb_id", "tmdbId")] }
    for resource in ownResources.members {
      let builtInTable = resource.key == "people" ? "actors" : resource.key
      let table = resource.value["storageNumber"].map { "own_\($0.text)" } ?? builtInTable
      for field in resource.value["fields"]?.object?.members ?? [] where field.value["unique"] == true {
        guard let column = field.value["storageNumber"], let number = field.value["number"] else { continue }
        fields.append((table, "own_\(column.text)", "own_\(number.text)"))
      }
    }
    for (table, column, stableName) in fields {
      let merges = try rows(
        """
        SELECT m.id, m.identity, s.id, CAST(s.\(raw: column) AS TEXT) FROM merged_records m \
        LEFT JOIN \(raw: table) s ON s.id = m.survivor_id WHERE m.resource = \(table)
        """
      ) { row -> (id: Int, key: String)? in
        guard let value = try JSONParser.parse(row.text(at: 1))[column]?.asText else { return nil }
        let hasSurvivor = row.value(at: 2) != .null
        let differs = row.value(at: 3).text.map { $0.folded != value.folded } ?? false
        return differs || !hasSurvivor ? (try row.integer(at: 0), FormerID.key(of: value)) : nil
      }
      for case let (id, key)? in merges {
        try run("INSERT INTO former_ids VALUES (\(table), \(id), \(stableName), \(key))")
      }
    }
  }
}
