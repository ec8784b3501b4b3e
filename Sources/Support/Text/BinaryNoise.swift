import Foundation

extension Double {
  /// Takes off what binary arithmetic adds, as in 0.1 + 0.2 = 0.30000000000000004.
  package var withoutBinaryNoise: Double {
    Double(String(format: "%.15g", self)).flatMap { $0.isFinite ? $0 : nil } ?? self
  }
}
