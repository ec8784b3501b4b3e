import Catalog
import CatalogModel

package enum DateOrder: String, Sendable {
  case dmy, mdy
}

/// A date as people write it, before it is known which of two numbers is the day.
enum WrittenDate: Equatable {
  /// A year, perhaps with a month.
  case partial(year: Int)
  case known(year: Int, month: Int, day: Int)
  case unordered(year: Int, first: Int, second: Int)

  private static let months = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
  ]
  private static let weekdays = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
  private static let fillers: Set = ["st", "nd", "rd", "th", "of", "the", "t", "at", "utc", "gmt", "年", "月", "日"]

  init?(_ text: String) {
    var numbers: [String] = []
    var month: Int?
    for word in Self.words(in: text) where !Self.fillers.contains(word) {
      if Int(digits: word.utf8) != nil {
        numbers.append(word)
      } else if word.count >= 3, month == nil, let index = Self.months.firstIndex(where: { $0.hasPrefix(word) }) {
        month = index + 1
      } else if word.count < 3 || !Self.weekdays.contains(where: { $0.hasPrefix(word) }) {
        return nil
      }
    }
    let values = numbers.compactMap { Int($0) }
    switch (month, numbers.map(\.utf8.count)) {
    case (_, [4]): self = .partial(year: values[0])
    case (nil, [8]): self = .known(year: values[0] / 10000, month: values[0] / 100 % 100, day: values[0] % 100)
    case (nil, [4, 1]), (nil, [4, 2]), (nil, [1, 4]), (nil, [2, 4]): self = .partial(year: max(values[0], values[1]))
    case (let month?, let widths) where widths.count == 2:
      self =
        widths[0] == 4
        ? .known(year: values[0], month: month, day: values[1]) : .known(year: values[1], month: month, day: values[0])
    case (nil, let widths) where widths.count == 3:
      self =
        widths[0] == 4
        ? .known(year: values[0], month: values[1], day: values[2])
        : .unordered(year: values[2], first: values[0], second: values[1])
    default: return nil
    }
  }

  /// It has two digits if the writer left out the century.
  var year: Int {
    switch self {
    case .partial(let year), .known(let year, _, _), .unordered(let year, _, _): year
    }
  }

  /// The only order in which it is a date.
  var evidentOrder: DateOrder? {
    guard case .unordered(_, let first, let second) = self, min(first, second) <= 12, max(first, second) <= 31 else {
      return nil
    }
    return first > 12 ? .dmy : second > 12 ? .mdy : nil
  }

  var isAmbiguous: Bool {
    guard case .unordered(_, let first, let second) = self else { return false }
    return first != second && (1...12).contains(first) && (1...12).contains(second)
  }

  func date(in year: Int, order: DateOrder?) -> CivilDate? {
    switch self {
    case .partial: nil
    case .known(_, let month, let day): CivilDate(year: year, month: month, day: day)
    case .unordered(_, let first, let second):
      order ?? evidentOrder == .mdy
        ? CivilDate(year: year, month: first, day: second) : CivilDate(year: year, month: second, day: first)
    }
  }

  /// The runs of digits and of letters, up to a bracket or a time of day.
  private static func words(in text: String) -> [String] {
    var words: [String] = []
    var previous: Character = " "
    for character in text.folded.prefix(80).drop(while: { $0 == "(" }) {
      if "([".contains(character) { break }
      if character == ":" { return words.dropLast() }
      if character.isLetter || character.isNumber {
        if character.isLetter ? previous.isLetter : previous.isNumber {
          words[words.count - 1].append(character)
        } else {
          words.append(String(character))
        }
      }
      previous = character
    }
    return words
  }
}
