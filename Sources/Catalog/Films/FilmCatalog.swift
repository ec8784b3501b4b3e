import MarqueeModel
import MarqueeSQL

/// The built-in schema, and the migrations that bring a database up to it. No other catalog module names a film.
package enum FilmCatalog {
  package static let declaration = SchemaDeclaration(
    "A film catalog: studios, films, characters, people, collections and the relationships between them.",
    resources: [
      Studio.resource, Film.resource, FilmCharacter.resource, Person.resource, FilmCollection.resource, Film.artwork,
    ],
    relationships: Film.relationships, importRules: Film.importRules,
    examples: SchemaDeclaration.Examples(
      filter: "releaseYear >= 2000 and characters.any(name = 'Woody')", include: "characters.films",
      sort: "-releaseYear,studio.name",
      batch: [
        ["method": "POST", "path": "/v1/studios", "body": ["name": "Laika"], "ref": "laika"],
        ["method": "POST", "path": "/v1/films", "body": ["title": "Coraline", "studioId": "$laika"]],
      ]), settledVersion: 2)

  /// A migration's version is its place in this list, from 1. One that has been released is never edited.
  package static let migrations = [
    Migration("create the catalog", sqlite: firstSQLiteSchema, postgres: firstPostgresSchema),
    secondVersion,
  ]

  private static let connected = Result { try Schema(declaration) }

  package static var schema: Schema { get throws { try connected.get() } }
}
