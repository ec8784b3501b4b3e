import MarqueeModel

/// The CSV file that Letterboxd imports: https://letterboxd.com/about/importing-data. Many tools write it, and so does
/// `GET /v1/me/export?format=letterboxd`.
///
/// A row with a day is a viewing. A row without one is a rating if it has a score or a review, and otherwise says that
/// the film was seen at some time.
struct LetterboxdForm: Source {
  private static let headers = [
    "LetterboxdURI", "tmdbID", "imdbID", "Title", "Year", "Directors", "Rating", "Rating10", "WatchedDate", "Rewatch",
    "Tags", "Review",
  ]

  /// The headers must be spelt exactly, because anyone's spreadsheet may have a `Watched date`, and any scale beside it.
  func reader(for file: SourceFile) -> SourceReader? {
    guard ["LetterboxdURI", "Rating10", "WatchedDate"].contains(where: file.headers.contains) else { return nil }
    let isWatchlist = file.isNamed("watchlist")
    return SourceReader("a file in the form that Letterboxd imports", headers: Self.headers) { row, _ in
      var work = Work([
        "title": row["Title"], "releaseYear": row["Year"], "letterboxdId": Letterboxd.shortLink(row["LetterboxdURI"]),
        "imdbId": row["imdbID"], "tmdbId": row["tmdbID"], "director": row["Directors"],
      ])
      let score = (row["Rating10"]?.isFilled == true ? row["Rating10"] : row["Rating"]?.doubled)?.unlessZero
      let isRating = [score, row["Review"]].contains { $0?.isFilled == true }
      if isWatchlist {
        work.add(PersonalEntry("watchlist"))
      } else if row["WatchedDate"]?.isFilled == true || !isRating {
        work.add(
          PersonalEntry("viewings"),
          [
            "watchedOn": row["WatchedDate"], "score": score, "rewatch": row["Rewatch"],
            "tags": row["Tags"]?.split(at: ","), "note": row["Review"],
          ])
      } else {
        work.add(["ratings.score": score, "ratings.review": row["Review"]])
      }
      return [work]
    }
  }
}
