import MarqueeModel
import MarqueeSQL

/// The built-in schema, and the migrations that bring a database up to it.
///
///     let database = try SQLiteDatabase(path: "marquee.db", isWritable: true, migrations: FilmCatalog.migrations)
///     _ = try database.migrate()
///     let store = try SQLStore(database, schema: FilmCatalog.schema, isWritable: true)
package enum FilmCatalog {
  package static let declaration: SchemaDeclaration = {
    var declaration = SchemaDeclaration(
      "A film catalog: studios, films, characters, people, collections and the relationships between them.",
      resources: [
        Studio.resource, Film.resource, FilmCharacter.resource, Person.resource, FilmCollection.resource, Film.artwork,
      ] + FilmLife.resources,
      refinements: [
        "studios": Studio.refinements, "films": Film.refinements, "characters": FilmCharacter.refinements,
        "people": Person.refinements,
      ], importRules: Film.importRules)
    declaration.examples = SchemaDeclaration.Examples(
      filter: "releaseYear >= 2000 and characters.any(name = 'Woody')", include: "characters.films",
      sort: "-releaseYear,studio.name",
      batch: [
        ["method": "POST", "path": "/v1/studios", "body": ["name": "Laika"], "ref": "laika"],
        ["method": "POST", "path": "/v1/films", "body": ["title": "Coraline", "studioId": "$laika"]],
      ])
    declaration.routeWords = ["films": ["refresh", "similar"]]
    declaration.upgradeExportLine = ExportUpgrade.upgrade
    return declaration
  }()

  /// A migration's version is its place in this list, from 1. One that has been released is never edited.
  package static let migrations = [
    Migration("create the catalog", sqlite: firstSQLiteSchema, postgres: firstPostgresSchema), secondVersion,
    thirdVersion,
  ].leading(to: declaration)

  private static let connected = Result { try Schema(declaration) }

  package static var schema: Schema { get throws { try connected.get() } }
}
