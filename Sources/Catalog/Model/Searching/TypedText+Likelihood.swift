/// Tells apart the names that start with a typed text, when no votes say which is meant.
extension TypedText {
  /// What is left of the likelihood if a leading article was not typed, and if the words break in other places.
  private static let discounts = (article: 0.7, breaks: 0.5)

  /// How likely it is that a record is meant, compared with others. It is 0 if none of its names starts with the text.
  ///
  /// Someone who types a name may pause after any of its letters, so a name that is twice as long is half as likely to
  /// be cut off just here. Links say more about how complete a record is than about its fame, so it takes 16 times as
  /// many to double the likelihood.
  package func likelihood(ofNames names: [String], links: Int) -> Double {
    let best = names.flatMap(\.searchedForms).map { likelihood(of: SearchName(folded: $0)) }.max() ?? 0
    return best * (Double(links) + 1).squareRoot().squareRoot()
  }

  private func likelihood(of name: SearchName) -> Double {
    var best = 0.0
    for words in name.spellings {
      let key = SearchName.key(of: words)
      guard keyStarts.contains(where: { key.utf8.starts(with: $0.utf8) }) else { continue }
      var likelihood = 1 / Double(words.reduce(0) { $0 + $1.unicodeScalars.count + 1 })
      if name.startsWithArticle, words.first != name.words.first { likelihood *= Self.discounts.article }
      if !hasSameBreaks(as: words) { likelihood *= Self.discounts.breaks }
      best = max(best, likelihood)
    }
    return best
  }
}
