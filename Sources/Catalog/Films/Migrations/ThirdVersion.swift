import MarqueeSQL

/// Brings the storage up to version 3, in which people have one name, and the history logs stable names.
///
/// Like every migration, it uses nothing of `FilmCatalog.declaration`, which keeps changing.
let thirdVersion = Migration("call people by one name, and log stable names") { connection, report in
  try connection.run(
    script: """
      ALTER TABLE actors DROP COLUMN is_actor;
      UPDATE relationship_rules SET name = 'person.films' WHERE name = 'actor.films';
      UPDATE changes SET resource = 'people' WHERE resource = 'actors';
      UPDATE import_changes SET resource = 'people' WHERE resource = 'actors';
      UPDATE changesets SET resources = replace(resources, ',actors,', ',people,') WHERE resources LIKE '%,actors,%';
      """)
}
