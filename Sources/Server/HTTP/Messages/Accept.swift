extension Headers {
  /// Which of the offered media types the `Accept` header prefers (RFC 9110, 12.5.1).
  ///
  /// The highest quality wins. Among equals, a type that is named wins over a wildcard, and then the one named first.
  /// The first offer is the default, which is also given to a client that accepts none of them.
  package func preferredType(of offers: [String]) -> String {
    let ranges = tokens("Accept").map(Self.weighted)
    guard !ranges.isEmpty else { return offers[0] }
    let ranks = offers.map { offer -> [Double] in
      if let place = ranges.firstIndex(where: { $0.name == offer }) { return [ranges[place].quality, -Double(place)] }
      // A wildcard stands only for the default, so that `text/*` alone starts no download.
      let wildcard = ranges.first { $0.name == "\(offer.prefix { $0 != "/" })/*" } ?? ranges.first { $0.name == "*/*" }
      return [offer == offers[0] ? wildcard?.quality ?? 0 : 0, -.infinity]
    }
    let best = zip(offers, ranks).filter { $1[0] > 0 }.max { $0.1.lexicographicallyPrecedes($1.1) }
    return best?.0 ?? offers[0]
  }

  /// The quality that a header such as `Accept` or `Accept-Encoding` gives to a value that it names, or else 0.
  package func quality(of value: String, in name: String) -> Double {
    guard let field = self[name] else { return 0 }
    // Nearly every client names gzip first, and this spares taking the field apart.
    if field.utf8.starts(with: value.utf8), field.utf8.dropFirst(value.utf8.count).first ?? .comma == .comma {
      return 1
    }
    return tokens(name).lazy.map(Self.weighted).first { $0.name == value }?.quality ?? 0
  }

  private static func weighted(_ token: String) -> (name: String, quality: Double) {
    let parts = token.split(separator: ";").map(\.trimmingBlanks)
    return (parts.first ?? "", parts.first { $0.hasPrefix("q=") }.flatMap { Double($0.dropFirst(2)) } ?? 1)
  }
}
