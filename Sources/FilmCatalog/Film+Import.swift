import CatalogModel

extension Film {
  static var importRules: ImportRules {
    var rules = ImportRules(rowsOf: "films")
    rules.synonyms = [
      "title": ["primary title", "movie title", "film", "movie", "name"],
      "releaseYear": ["year", "start year"],
      "releaseDate": ["released"],
      "imdbId": ["imdb", "const", "tconst"],
      "runtimeMinutes": ["runtime", "runtime (mins)", "running time", "running time min", "length", "duration"],
      "rating": ["imdb rating", "average rating"],
      "contentRating": ["mpaa rating", "film rating", "rated"],
      "studio": ["company", "production company", "distributor"],
      "director": ["directors"],
      "genres": ["genre", "major genre"],
      "overview": ["plot", "synopsis", "summary", "extract"],
      "posterUrl": ["poster", "thumbnail"],
      "character": ["character name"],
      "cast": ["actors", "actor", "actress", "star"],
    ]
    (rules.vocabulary, rules.fillerWords) = (vocabulary, fillerWords)
    rules.scores = (rating, fiveStarHeaders: ["letterboxd uri"])
    rules.overflows = ["studio": "coStudios"]
    rules.numberedHeaders = ["actor"]
    rules.wrapperKeys = ["movies"]
    rules.fieldsForWords = [rating: contentRating]
    rules.joinedFields = [director]
    rules.choiceSpellings = [
      "canceled": "cancelled", "movie": "film", "tvmovie": "film", "tvshort": "short", "tvseries": "series",
      "tvminiseries": "series", "tvepisode": "episode", "videogame": "game", "video": "other", "tvspecial": "other",
      "tvshow": "series", "postproduction": "inProduction", "planned": "announced",
    ]
    rules.distinguishingFields = "year, director, titleType, imdbId or tmdbId"
    rules.inlineRecord = ImportRules.InlineRecord(
      relationship: "characters",
      columns: [("character", FilmCharacter.name), ("voiceActor", FilmCharacter.voiceActor)],
      droppedSuffix: " (voice)")
    rules.credit = ImportRules.Credit(relationship: "cast", role: role, performer: FilmCharacter.voiceActor)
    return rules
  }
}
