import MarqueeModel

/// The sort key of `sort=random`: a polynomial in the record's id, modulo a prime, whose coefficients follow from the
/// seed. With five coefficients, the keys of any five records are independent of each other:
/// https://en.wikipedia.org/wiki/K-independent_hashing
///
/// Cursors hold these keys, so a change here would spoil the cursors that clients have.
struct Shuffle: Hashable {
  /// 2³¹ − 1. No factor is larger, so no product overflows 64 bits.
  private static let prime = 2_147_483_647
  private static let coefficientCount = 5

  private let coefficients: [Fragment]

  init(seed: Int, arguments: inout Arguments) {
    coefficients = (0..<Self.coefficientCount).map { place in
      let hash = Checksum.of(Array("\(place) \(seed)".utf8))
      return arguments.add(.integer(Int(hash % UInt64(Self.prime))))
    }
  }

  func key(of id: SQL) -> SQL {
    let prime = SQL(raw: String(Self.prime))
    return coefficients.dropFirst().reduce("CAST(\(coefficients[0].sql) AS BIGINT)") { key, coefficient in
      "((\(key) * (\(id) & \(prime)) + \(coefficient.sql)) % \(prime))"
    }
  }
}
