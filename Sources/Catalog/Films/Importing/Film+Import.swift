import MarqueeModel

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
    rules.wrapperKeys = ["movies", "Search"]
    rules.fieldsForWords = [rating: contentRating]
    rules.joinedFields = [director]
    rules.choiceSpellings = [
      "canceled": "cancelled", "movie": "film", "tvmovie": "film", "tvshort": "short", "tvseries": "series",
      "tvminiseries": "series", "tvepisode": "episode", "videogame": "game", "video": "other", "tvspecial": "other",
      "tvshow": "series", "postproduction": "inProduction", "planned": "announced", "rumored": "announced",
      "show": "series", "miniseries": "series", "feature": "film", "featurefilm": "film", "shortfilm": "short",
      "tvpilot": "episode", "musicvideo": "other", "season": "other", "podcastseries": "other",
      "podcastepisode": "other",
    ]
    rules.distinguishingFields = "year, director, titleType, imdbId or tmdbId"
    rules.inlineRecord = ImportRules.InlineRecord(
      relationship: "characters",
      columns: [("character", FilmCharacter.name), ("voiceActor", FilmCharacter.voiceActor)],
      droppedSuffix: " (voice)")
    rules.credit = ImportRules.Credit(relationship: "cast", role: role, performer: FilmCharacter.voiceActor)
    rules.jobs = ImportRules.Jobs(
      relationship: "crew", field: jobs,
      columns: [("director", "Director"), ("writer", "Writer"), ("composer", "Composer"), ("producer", "Producer")])
    rules.linkKeys = ["character": role.name, "job": jobs.name]
    rules.writers = [TMDB.writer, Kodi.writer, Trakt.writer, omdb, personalList, awards]
    (rules.xmlRecords, rules.xmlWrappers) = (Array(Kodi.titleTypes.keys), ["videodb"])
    rules.unquotedFileStarts = ["tconst", "nconst"]
    rules.commaSeparated = ["people", "studios"]
    rules.nameEndings = LooseForm.nameSuffixes.union([
      "inc", "ltd", "limited", "llc", "lp", "plc", "co", "corp", "gmbh", "ag", "sa", "sl", "srl", "spa", "the",
    ])
    rules.unknownNames = [
      "unknown", "various", "various directors", "uncredited", "tba", "tbd", "-", "?", "null", "nan", "n/a",
    ]
    rules.yearWords = ["year", "yr", "jahr", "annee", "ano", "anno"]
    rules.matchesLoosely = true
    rules.others = [
      peopleRules, named("studios", also: ["studio", "company"]), named("collections", also: ["collection", "title"]),
    ]
    return rules
  }

  private static let omdb = ImportRules.Writer(
    "OMDb", marks: [["Title", "imdbID", "Type"]], columns: [.init("Production", "studio")])

  /// In a list that someone keeps, the description is that person's note, and not the film's plot.
  private static let personalList = ImportRules.Writer(
    "IMDb and Letterboxd",
    marks: [["Position", "Const", "Description"], ["Position", "Name", "URL", "Description"]],
    columns: [.init("Description", nil)])

  /// The category of an award is no genre.
  private static let awards = ImportRules.Writer(
    "awards", marks: [["category", "winner"], ["Category", "Winner"]],
    columns: [.init("category", nil), .init("Category", nil)])

  private static var peopleRules: ImportRules {
    var rules = named("people", also: ["primary name", "full name", "person", "actor"])
    rules.synonyms["imdbId"] = ["imdb", "const", "nconst"]
    rules.vocabulary = [
      "birthYear": ["born", "year birth", "birth date", "date birth", "birthday"], "aliases": ["also known as", "aka"],
      "biography": ["bio"], "photoUrl": ["photo", "portrait"],
    ]
    rules.fillerWords = ["of"]
    rules.distinguishingFields = "birthYear, imdbId or tmdbId"
    return rules
  }

  private static func named(_ resource: String, also headers: [String]) -> ImportRules {
    var rules = ImportRules(rowsOf: resource)
    rules.synonyms = ["name": headers]
    return rules
  }
}
