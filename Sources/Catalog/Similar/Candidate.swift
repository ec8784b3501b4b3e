import Foundation
import MarqueeModel

/// When a film came out, and what its public makes of it.
struct Standing {
  var year: Int?

  var logVotes: Double?
  var rating: Double?
  /// Whether it is a series or a game, or another thing than a film. A title without a type is most probably a film.
  var otherType: String?
  let castCount: Int

  /// - Parameter values: Those of `FilmTraits.standingFields`.
  init(_ values: [Value]) {
    year = values[0].integer
    logVotes = values[1].integer.map { log(1 + Double($0)) }
    if case .decimal(let number) = values[2] { rating = number }
    otherType = values[3].text.flatMap { $0 == "film" ? nil : $0 }
    castCount = values[4].integer ?? 0
  }
}

/// A film that is compared with the origins.
struct Candidate {
  let id: Int
  let standing: Standing
  /// For each kind of trait, the stored value of its `field`, in which a list is JSON. It is null if no origin has that kind.
  let stored: [Value]

  /// How many traits of a kind the film has, unless the kind is the words of its title.
  func traitCount(ofKindAt place: Int, _ kind: TraitKind) -> Int {
    if case .links = kind.source { return stored[place].integer ?? 1 }
    guard kind.field?.isList == true, let list = stored[place].text else { return 1 }
    // Each entry has a quotation mark at both ends. One inside an entry only makes the film's shares a little smaller.
    return list.utf8.count { $0 == UInt8(ascii: "\"") } / 2
  }
}
