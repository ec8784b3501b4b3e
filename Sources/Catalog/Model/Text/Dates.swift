import Foundation

/// Times as whole seconds since 1970, and their RFC 3339 form.
package enum Timestamp {
  /// The times that have a year of four digits, from 0001 to 9999.
  package static let range = -62_135_596_800...253_402_300_799
  /// The seconds from the first era's start to 1970. Counted from there, no time is negative.
  private static let sinceFirstEra = 719_468 * 86400

  package static var now: Int { Int(Date().timeIntervalSince1970) }

  package static func text(_ seconds: Int) -> String {
    let bytes = bytes(seconds)
    return bytes.span.withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
  }

  /// Counts in 400-year eras that start on 1 March, so that a leap day ends its year. The time must not be before
  /// 1 March of the year 0, when the first era starts.
  @inline(__always)
  static func day(of seconds: Int) -> (year: Int, month: Int, day: Int) {
    let (era, dayOfEra) = ((seconds + sinceFirstEra) / 86400).quotientAndRemainder(dividingBy: 146_097)
    let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36524 - dayOfEra / 146_096) / 365
    let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
    let monthFromMarch = (5 * dayOfYear + 2) / 153
    return (
      year: era * 400 + yearOfEra + (monthFromMarch >= 10 ? 1 : 0), month: (monthFromMarch + 2) % 12 + 1,
      day: dayOfYear - (153 * monthFromMarch + 2) / 5 + 1
    )
  }

  package static func bytes(_ seconds: Int) -> InlineArray<20, UInt8> {
    let time = min(max(range.lowerBound, seconds), range.upperBound)
    let (year, month, day) = day(of: time)
    let seconds = time + sinceFirstEra
    var bytes = InlineArray<20, UInt8>(repeating: 0)
    func put(_ number: Int, at index: Int, then separator: Unicode.Scalar) {
      bytes[index] = UInt8(0x30 + number / 10)
      bytes[index + 1] = UInt8(0x30 + number % 10)
      bytes[index + 2] = UInt8(ascii: separator)
    }
    put(year / 100, at: 0, then: "0")
    put(year % 100, at: 2, then: "-")
    put(month, at: 5, then: "-")
    put(day, at: 8, then: "T")
    put(seconds % 86400 / 3600, at: 11, then: ":")
    put(seconds % 3600 / 60, at: 14, then: ":")
    put(seconds % 60, at: 17, then: "Z")
    return bytes
  }

  /// Reads an RFC 3339 time, whose fraction of a second is dropped, or a date, which means its midnight in UTC.
  package static func seconds(_ text: String) -> Int? {
    let bytes = Array(text.uppercased().utf8)
    guard let date = CivilDate(String(decoding: bytes.prefix(10), as: UTF8.self)) else { return nil }
    let midnight = date.daysSince1970 * 86400
    guard bytes.count > 10 else { return midnight }
    guard bytes.count >= 20, bytes[10] == UInt8(ascii: "T"), let clock = clockTime(bytes[11..<19]) else { return nil }

    var zone = bytes[19...]
    if zone.first == UInt8(ascii: ".") { zone = zone.dropFirst().drop { (0x30...0x39).contains($0) } }
    if zone.elementsEqual("Z".utf8) { return midnight + clock }
    // A `+` that was not encoded arrives from a URL as a space.
    guard zone.count == 6, let sign = zone.first, "+- ".utf8.contains(sign), let offset = clockTime(zone.dropFirst())
    else { return nil }
    return midnight + clock + (sign == UInt8(ascii: "-") ? offset : -offset)
  }

  private static func clockTime(_ bytes: ArraySlice<UInt8>) -> Int? {
    let numbers = bytes.split(separator: UInt8(ascii: ":")).compactMap { $0.count == 2 ? Int(digits: $0) : nil }
    guard numbers.count * 3 - 1 == bytes.count, zip(numbers, [23, 59, 60]).allSatisfy({ $0 <= $1 }) else { return nil }
    return zip(numbers, [3600, 60, 1]).map { $0 * $1 }.reduce(0, +)
  }
}
