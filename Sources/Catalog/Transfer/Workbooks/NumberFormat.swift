import Foundation
import MarqueeJSON
import MarqueeModel

/// What a cell's format says that its number is. A workbook stores dates and times as numbers of days.
enum NumberFormat: Sendable {
  case plain, percentage, date, duration

  /// The formats that need no code are numbered in ECMA-376, part 1, section 18.8.30.
  init(builtIn id: Int) {
    self =
      switch id {
      case 9, 10: .percentage
      case 14...17, 22, 27...31, 34...36, 50...58: .date
      case 18...21, 32, 33, 45...47: .duration
      default: .plain
      }
  }

  init(code: String) {
    // Quoted and escaped text, colours and locales say nothing about the number.
    let symbols = String(code.prefix(255)).lowercased().replacing(
      /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/, with: "")
    self =
      if symbols.contains(where: "dy".contains) || symbols.contains("mmm") {
        .date
      } else if symbols.contains(where: "hs".contains) {
        .duration
      } else {
        symbols.contains("%") ? .percentage : .plain
      }
  }

  /// The number as a CSV file would have it, with dates as YYYY-MM-DD.
  func text(of stored: String, epoch: Int) -> String {
    guard self != .plain || Int(stored) == nil, let number = Double(stored), number.isFinite else { return stored }
    let isDays = (0..<2_958_466).contains(number)
    let seconds = isDays ? Int((number * 86_400).rounded()) : 0
    switch self {
    case .date where isDays && Timestamp.range.contains(seconds - epoch * 86_400):
      let time = Timestamp.text(seconds - epoch * 86_400)
      return seconds.isMultiple(of: 86_400)
        ? String(time.prefix(10)) : String(time.dropLast()).replacing("T", with: " ")
    case .duration where isDays:
      return "\(seconds / 3600):\((seconds / 60 % 60).padded(to: 2)):\((seconds % 60).padded(to: 2))"
    case .percentage: return Self.shown(number * 100) + "%"
    case .plain, .date, .duration: return Self.shown(number)
    }
  }

  /// A spreadsheet shows 15 digits, which hides that 7.1 is stored as 7.0999999999999996.
  private static func shown(_ number: Double) -> String {
    let rounded = Double(String(format: "%.15g", number)) ?? number
    return rounded.isFinite ? JSONNumber(rounded).literal : String(number)
  }
}
