import Foundation
import MarqueeClient

/// The values that one numeric field has in one group.
struct Tally {
  enum Function: String, CaseIterable {
    case sum, avg, min, max
  }

  /// Decimals from this size on are summed apart and scaled down, so that their average does not overflow.
  private static let large = 1e290
  private static let scale = 1e20

  private var count = 0
  private var least = StoredValue.null
  private var greatest = StoredValue.null
  /// Whole numbers are summed in their upper and their lower 32 bits, so that neither sum overflows.
  private var upperSum = 0
  private var lowerSum = 0
  private var decimalSum = 0.0
  private var largeSum = 0.0

  mutating func add(_ value: StoredValue) {
    switch value {
    case .null, .text: return
    case .integer(let number):
      lowerSum += number & 0xFFFF_FFFF
      upperSum &+= number >> 32 + lowerSum >> 32
      lowerSum &= 0xFFFF_FFFF
    case .decimal(let number) where abs(number) >= Self.large: largeSum += number / Self.scale
    case .decimal(let number): decimalSum += number
    }
    if count == 0 || value.precedes(least) { least = value }
    if count == 0 || greatest.precedes(value) { greatest = value }
    count += 1
  }

  /// Returns `nil` for a sum that is too large for a decimal.
  func json(of function: Function) -> JSON? {
    guard count > 0 else { return .null }
    if function == .min || function == .max {
      switch function == .min ? least : greatest {
      case .integer(let number): return .integer(number)
      case .decimal(let number): return .decimal(number)
      case .null, .text: return .null
      }
    }
    let divisor = function == .avg ? Double(count) : 1
    guard least.integer != nil else {
      let result = decimalSum / divisor + largeSum / divisor * Self.scale
      return result.isFinite ? .decimal(result.withoutBinaryNoise) : nil
    }
    let sum = Double(upperSum) * 0x1p32 + Double(lowerSum)
    if function == .avg { return .decimal((sum / divisor).withoutBinaryNoise) }
    return Int32(exactly: upperSum) == nil ? .decimal(sum) : .integer(upperSum << 32 | lowerSum)
  }
}

extension StoredValue {
  /// Compares two values of one type. An unset value comes last.
  func precedes(_ other: StoredValue) -> Bool {
    switch (self, other) {
    case (.integer(let left), .integer(let right)): left < right
    case (.decimal(let left), .decimal(let right)): left < right
    case (.text(let left), .text(let right)): left < right
    default: self != .null && other == .null
    }
  }
}
