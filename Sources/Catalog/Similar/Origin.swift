import MarqueeModel

/// A film from which a search for similar films starts.
struct Origin {
  let film: Record
  /// How much it counts beside the other origins, from above 0 to 1.
  let weight: Double
  /// A sentence that says why the search starts from it, unless the caller has named it.
  let reason: String?
  let title: TitleWords

  init(_ film: Record, weight: Double = 1, reason: String? = nil) {
    self.film = film
    self.weight = weight
    self.reason = reason
    title = TitleWords(film.label ?? "")
  }
}
