extension Film {
  /// The headers that files use for each field, in English, German, French, Spanish, Italian and Portuguese. If a file
  /// has several of a field's headers, the one that is listed first is preferred.
  static let vocabulary: [String: [String]] = [
    "title": [
      "primary title", "movie title", "film", "movie", "name", "film title", "film name", "movie name", "series title",
      "titel", "filmtitel", "titre", "titulo", "titolo", "episode title", "episode name",
    ],
    "originalTitle": ["originaltitel", "titre original", "titulo original", "titolo originale"],
    "releaseYear": [
      "year", "start year", "release year", "released year", "yr", "release yr", "year made", "production year", "jahr",
      "produktionsjahr", "erscheinungsjahr", "annee", "annee production", "annee sortie", "ano", "ano estreno",
      "ano lancamento", "anno", "anno uscita",
    ],
    "releaseDate": [
      "released", "release date", "released date", "date published", "premiere", "premiered", "first air date",
      "original release date", "theatrical release date", "kinostart", "erscheinungsdatum", "date sortie",
      "fecha estreno", "data uscita", "data lancamento",
    ],
    "imdbId": ["imdb", "const", "tconst", "imdb id", "imdb link", "imdb url"],
    "tmdbId": ["tmdb", "tmdb id"],
    "runtimeMinutes": [
      "runtime", "runtime (mins)", "running time", "running time min", "length", "duration", "run time", "spieldauer",
      "laufzeit", "dauer", "duree", "duracion", "durata", "duracao",
    ],
    "rating": [
      "imdb rating", "average rating", "imdb score", "vote average", "avg vote", "avg rating", "rating", "user rating",
      "your rating", "my rating", "score", "bewertung", "puntuacion", "valoracion", "voto", "nota", "avaliacao",
    ],
    "voteCount": ["votes", "num votes", "no votes", "number votes", "vote count", "imdb votes", "num voted users"],
    "contentRating": [
      "mpaa rating", "film rating", "rated", "certificate", "age rating", "age certification", "rating mpaa",
      "certification", "mpaa", "fsk",
    ],
    "titleType": ["type", "kind", "media type"],
    "series": ["show", "show title", "showtitle", "show name", "series name", "tv show", "serie"],
    "seasonNumber": ["season", "season no", "staffel", "saison", "temporada", "stagione"],
    "episodeNumber": ["episode", "episode no", "folge", "episodio"],
    "director": [
      "directors", "director", "directed by", "regie", "regisseur", "realisateur", "realisateurs", "direccion", "regia",
      "regista", "diretor", "direcao",
    ],
    "cast": [
      "actors", "actor", "actress", "star", "stars", "starring", "cast", "darsteller", "schauspieler", "acteurs",
      "reparto", "actores", "attori", "elenco", "atores",
    ],
    "studio": [
      "company", "production company", "distributor", "studio", "studios", "production companies", "production studio",
      "companies", "production house", "produktionsfirma", "societe production", "productora", "casa produzione",
      "produtora", "estudio",
    ],
    "genres": [
      "genre", "major genre", "genres", "listed in", "category", "categories", "genero", "generos", "genere", "generi",
    ],
    "overview": [
      "plot", "synopsis", "summary", "extract", "description", "plot summary", "overview", "storyline", "handlung",
      "inhalt", "resume", "sinopsis", "sinopse", "trama",
    ],
    "countries": [
      "country", "countries", "production countries", "origin country", "produktionsland", "land", "pays", "pais",
      "paese",
    ],
    "languages": ["language", "languages", "spoken languages", "sprache", "langue", "idioma", "lingua"],
    "keywords": ["plot keywords"],
    "budget": ["production budget", "budget", "presupuesto", "orcamento"],
    "gross": [
      "revenue", "box office", "box office gross", "worldwide box office", "gross", "worldwide gross", "total gross",
    ],
    "posterUrl": ["poster", "thumbnail", "poster link", "poster url", "thumbnail url", "cover url"],
    "backdropUrl": ["backdrop", "fanart"],
    "alternativeTitles": ["also known as", "aka", "other titles", "alternate titles"],
    "collections": ["collection", "franchise", "belongs to collection"],
    "writer": [
      "writer", "writers", "written by", "screenwriter", "screenwriters", "screenplay", "drehbuch", "drehbuchautor",
      "scenario", "scenariste", "scenaristes", "guion", "guionista", "sceneggiatura", "roteiro", "roteirista",
    ],
    "composer": [
      "composer", "composers", "music by", "music composer", "music", "musik", "komponist", "musique", "compositeur",
      "musica", "compositor", "musiche", "compositore",
    ],
    "producer": [
      "producer", "producers", "produced by", "produzent", "producteur", "producteurs", "productor", "produttore",
      "produtor",
    ],
    "character": ["character name"],
  ]

  static let sureHeaders: Set = [
    "primary title", "movie title", "film title", "film", "movie", "name", "year", "start year", "released", "imdb",
    "const", "tconst", "runtime", "runtime (mins)", "running time", "running time min", "length", "duration",
    "imdb rating", "average rating", "mpaa rating", "film rating", "company", "production company", "distributor",
    "directors", "directed by", "genre", "major genre", "plot", "synopsis", "summary", "poster", "character name",
    "actors", "actor", "actress", "star",
  ]

  static let fillerWords: Set = [
    "movie", "film", "title", "name", "the", "of", "de", "di", "du", "do", "da", "in", "min", "mins", "minutes", "ids",
    "names", "list", "s", "usd",
  ]
}
