extension Film {
  /// The words that people's files have for each field, in English, German, French, Spanish, Italian and Portuguese.
  /// Within each, the better header comes first.
  static let vocabulary: [String: [String]] = [
    "title": [
      "film title", "film name", "movie name", "series title", "titel", "filmtitel", "titre", "titulo", "titolo",
    ],
    "originalTitle": ["originaltitel", "titre original", "titulo original", "titolo originale"],
    "releaseYear": [
      "year", "release year", "released year", "production year", "jahr", "produktionsjahr", "erscheinungsjahr",
      "annee",
      "annee production", "annee sortie", "ano", "ano estreno", "ano lancamento", "anno", "anno uscita",
    ],
    "releaseDate": [
      "release date", "released date", "date published", "premiere", "premiered", "erscheinungsdatum", "date sortie",
      "fecha estreno", "data uscita", "data lancamento",
    ],
    "imdbId": ["imdb", "imdb id", "imdb link", "imdb url"],
    "tmdbId": ["tmdb", "tmdb id"],
    "runtimeMinutes": [
      "runtime", "run time", "duration", "length", "spieldauer", "laufzeit", "dauer", "duree", "duracion", "durata",
      "duracao",
    ],
    "rating": ["imdb score", "imdb rating", "vote average", "avg vote", "rating", "bewertung"],
    "voteCount": ["votes", "num votes", "no votes", "imdb votes", "num voted users"],
    "contentRating": ["certificate", "certification", "mpaa", "fsk"],
    "titleType": ["type"],
    "director": [
      "director", "directors", "directed by", "regie", "regisseur", "realisateur", "realisateurs", "direccion", "regia",
      "regista", "diretor", "direcao",
    ],
    "cast": [
      "actor", "actors", "actress", "star", "stars", "starring", "cast", "darsteller", "schauspieler", "acteurs",
      "reparto",
      "actores", "attori", "elenco", "atores",
    ],
    "studio": ["studio", "studios", "production companies", "production studio"],
    "genres": ["genre", "genres", "listed in", "genero", "generos", "genere", "generi"],
    "overview": ["description", "plot summary", "handlung", "sinopsis", "sinopse", "trama"],
    "countries": ["country", "production countries", "land", "pays", "pais", "paese"],
    "languages": ["language", "spoken languages", "sprache", "langue", "idioma", "lingua"],
    "keywords": ["plot keywords"],
    "budget": ["production budget"],
    "gross": ["revenue", "box office", "worldwide gross", "total gross"],
    "posterUrl": ["poster link", "poster url"],
  ]

  static let fillerWords: Set = ["movie", "film", "title", "name", "the", "of", "de", "di", "min", "mins", "minutes"]
}
