/// A time zone whose rules are written out, so that the models need neither the product nor Foundation. The rules are
/// right for the generator's times, which are in the winter of 1969 and in 2024.
struct ModelTimeZone {
  static let all = [
    ModelTimeZone(name: "UTC", hours: 0, summer: nil),
    ModelTimeZone(name: "Europe/Berlin", hours: 1, summer: "2024-03-31T01:00:00Z"..<"2024-10-27T01:00:00Z"),
    ModelTimeZone(name: "America/New_York", hours: -5, summer: "2024-03-10T07:00:00Z"..<"2024-11-03T06:00:00Z"),
  ]
  private static let monthLengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

  let name: String
  /// How far it is ahead of UTC in winter.
  let hours: Int
  let summer: Range<String>?

  /// The local date of a time in UTC. A date stays as it is.
  func date(of time: String) -> String {
    let numbers = time.split { !$0.isNumber }.compactMap { Int($0) }
    guard numbers.count > 3 else { return time }
    let hour = numbers[3] + hours + (summer?.contains(time) == true ? 1 : 0)
    var months = numbers[0] * 12 + numbers[1] - 1
    var day = numbers[2] + (hour < 0 ? -1 : hour / 24)
    if day == 0 {
      months -= 1
      day = Self.monthLengths[months % 12]
    } else if day > Self.monthLengths[months % 12] {
      months += 1
      day = 1
    }
    return [months / 12, months % 12 + 1, day].map { ($0 < 10 ? "0" : "") + String($0) }.joined(separator: "-")
  }
}
