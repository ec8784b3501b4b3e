import Foundation

/// A zone of the IANA time zone database. Its rules are those that Foundation carries, so they are the same for both
/// engines, and need no files on the machine.
///
///     let berlin = try NamedTimeZone("Europe/Berlin")
///     berlin.day(of: Timestamp.seconds("2025-12-31T23:00:00Z")!)  // 20260101
package struct NamedTimeZone: Sendable {
  /// The zone's offsets from UTC in seconds, for a database to search.
  package struct Offsets {
    /// The Gregorian calendar repeats after 400 years, weekdays included, and so do a zone's rules for the future.
    package static let cycle = 146_097 * 86400
    /// The start of the year 2100. No zone has a change after it that is not a yearly rule.
    package static let cycleStart = 4_102_444_800

    /// The times at which the offset changes, up to the end of the first cycle.
    package fileprivate(set) var changes: [Int] = []
    /// The offset before the first change, and then the one from each change on.
    package fileprivate(set) var values: [Int]
  }

  package static let utc = NamedTimeZone(name: "UTC", zone: .gmt)

  package let name: String
  private let zone: TimeZone

  private init(name: String, zone: TimeZone) {
    self.name = name
    self.zone = zone
  }

  /// Takes `UTC`, `GMT`, and names with a slash. Foundation alone would also take `BST` as Bangladesh, and `GMT+2` as
  /// the opposite of `Etc/GMT+2`.
  package init(_ name: String) throws(InvalidValue) {
    let isPlain = name.unicodeScalars.allSatisfy { $0.isASCII && ($0.isWordPart || "/_+-".unicodeScalars.contains($0)) }
    if name == "UTC" || name == "GMT" {
      self = .utc
    } else if isPlain, name.contains("/"), let zone = TimeZone(identifier: name), zone.identifier == name {
      self.init(name: name, zone: zone)
    } else {
      throw InvalidValue(
        "must be UTC or a name from the IANA time zone database, such as Europe/Berlin, in its exact case, not \(name.quoted)"
      )
    }
  }

  /// The day in this zone as a number, such as 20260102. At the ends of `Timestamp.range` its year may be 0 or 10000.
  package func day(of seconds: Int) -> Int {
    let seconds = min(max(Timestamp.range.lowerBound, seconds), Timestamp.range.upperBound)
    let (year, month, day) = Timestamp.day(of: seconds + offset(at: seconds))
    return year * 10000 + month * 100 + day
  }

  package var offsets: Offsets {
    var time = Timestamp.range.lowerBound
    var offsets = Offsets(values: [offset(at: time)])
    // Despite its name, Foundation's function also finds the changes of standard time.
    while let date = zone.nextDaylightSavingTimeTransition(after: Date(timeIntervalSince1970: Double(time))),
      case let change = Int(date.timeIntervalSince1970), change > time, change < Offsets.cycleStart + Offsets.cycle
    {
      offsets.changes.append(change)
      offsets.values.append(offset(at: change))
      time = change
    }
    return offsets
  }

  private func offset(at seconds: Int) -> Int { zone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(seconds))) }
}
