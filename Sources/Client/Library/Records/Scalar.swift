import Foundation

/// The type of a field that holds one value. Such a field can be compared, sorted by and grouped by.
///
///     func unset<Value: Scalar>(_ field: Field<Film, Value?>) -> Condition<Film> { field == nil }
public protocol Scalar: Codable, Hashable, Sendable {
  /// The type of the value when it is set: `Int` for both `Int` and `Int?`.
  associatedtype Present: Codable & Sendable = Self
}

extension Bool: Scalar {}
extension Int: Scalar {}
extension Double: Scalar {}
extension String: Scalar {}
extension Date: Scalar {}

extension Optional: Scalar where Wrapped: Scalar {
  public typealias Present = Wrapped
}

/// One value of a choice field. It is not an enum, so that a value that is added later still decodes.
///
///     if film.status == .released { print("Out now") }
public protocol Choice: Scalar, RawRepresentable<String>, CustomStringConvertible {}

extension Choice {
  public var description: String { rawValue }
}

/// A day of the calendar, without a time or a time zone.
///
///     let premiere = Day(year: 1995, month: 11, day: 22)
///     let today = Day(of: .now)
public struct Day: Scalar, Comparable, CustomStringConvertible {
  public let year: Int
  public let month: Int
  public let day: Int

  /// The server refuses a day that does not exist.
  public init(year: Int, month: Int, day: Int) {
    self.year = year
    self.month = month
    self.day = day
  }

  /// The day of the Gregorian calendar on which a moment falls in a time zone.
  public init(of time: Date, in timeZone: TimeZone = .current) {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone
    self.init(
      year: calendar.component(.year, from: time), month: calendar.component(.month, from: time),
      day: calendar.component(.day, from: time))
  }

  public init(from decoder: any Decoder) throws {
    let text = try String(from: decoder)
    let numbers = text.split(separator: "-").compactMap { Int($0) }
    guard numbers.count == 3 else {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "'\(text)' is not a date as YYYY-MM-DD."))
    }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }

  /// As in `1995-11-22`.
  public var description: String { String(format: "%04ld-%02ld-%02ld", year, month, day) }

  public static func < (left: Day, right: Day) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }
}
