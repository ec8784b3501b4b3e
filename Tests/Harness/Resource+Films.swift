import MarqueeFilms
import MarqueeModel
import Testing

/// The built-in resources, for tests that call below the API.
extension Resource {
  static var films: Resource { get throws { try #require(try FilmCatalog.schema.resource(named: "films")) } }
  static var characters: Resource { get throws { try #require(try FilmCatalog.schema.resource(named: "characters")) } }
}
