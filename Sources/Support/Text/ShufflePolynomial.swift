/// The sort key of `sort=random`: a polynomial in the record's id, modulo a prime, whose coefficients follow from the
/// seed. With five coefficients, the keys of any five records are independent of each other:
/// https://en.wikipedia.org/wiki/K-independent_hashing
///
/// Cursors hold these keys, so a change here would spoil the cursors that clients have.
package enum ShufflePolynomial {
  /// 2³¹ − 1. No factor is larger, so no product overflows 64 bits.
  private static let prime = 2_147_483_647
  private static let coefficientCount = 5

  package static func coefficients(for seed: Int) -> [Int] {
    (0..<coefficientCount).map { place in Int(Checksum.of(Array("\(place) \(seed)".utf8)) % UInt64(prime)) }
  }

  /// The SQL that works out the key. It has a `?` for each coefficient, in their order.
  /// - Parameter id: The SQL for the record's id, which must have no `?` itself.
  package static func expression(of id: String) -> String {
    (1..<coefficientCount).reduce("CAST(? AS BIGINT)") { key, _ in "((\(key) * (\(id) & \(prime)) + ?) % \(prime))" }
  }
}
