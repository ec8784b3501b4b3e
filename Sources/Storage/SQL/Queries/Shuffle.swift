import MarqueeModel

/// The sort key of `sort=random`, with the coefficients of its `ShufflePolynomial` among a query's arguments.
struct Shuffle: Hashable {
  private let coefficients: [Fragment]

  init(seed: Int, arguments: inout Arguments) {
    coefficients = ShufflePolynomial.coefficients(for: seed).map { arguments.add(.integer($0)) }
  }

  func key(of id: SQL) -> SQL {
    SQL(raw: ShufflePolynomial.expression(of: id.text), bindings: coefficients.flatMap(\.sql.bindings))
  }
}
