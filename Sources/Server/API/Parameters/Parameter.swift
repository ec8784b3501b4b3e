/// Something that a route takes from a request: a query parameter, a part of the path, a header, the body, or several
/// of these together. One value holds both how it is decoded and how OpenAPI describes it.
///
///     let width = Parameter.integer("width", "The picture's width.", in: 1...4000, default: 300)
///     let crops = Parameter.flag("crop", "Cuts the picture to a square.")
///     let size = Parameter.all(width, crops).map { width, crops in Size(width, crops) }
///
/// Where one part depends on another, write the decoding out and add up the parts' descriptions, as `list(of:)` does.
///
/// A bad value in the query does not stop the decoding. It is noted as a fault and replaced by the default, so that
/// the refusal lists every fault.
struct Parameter<Value>: Sendable {
  let description: InputDescription
  let decode: @Sendable (inout RequestDecoder) throws -> Value

  init(
    _ description: InputDescription = InputDescription(),
    decode: @escaping @Sendable (inout RequestDecoder) throws -> Value
  ) {
    self.description = description
    self.decode = decode
  }

  func map<New>(_ transform: @escaping @Sendable (Value) throws -> New) -> Parameter<New> {
    Parameter<New>(description) { [decode] in try transform(try decode(&$0)) }
  }

  /// Like `map`, for a transformation that notes faults or looks at the rest of the request.
  func checked<New>(_ transform: @escaping @Sendable (Value, inout RequestDecoder) throws -> New) -> Parameter<New> {
    Parameter<New>(description) { [decode] in try transform(try decode(&$0), &$0) }
  }
}

/// `all` decodes its parts in order. Put filters and the body last: filters take every query parameter that is left,
/// and decoding the body refuses any that are left.
///
/// There is one `all` for each number of parts, because a parameter pack would look up its types on every request.
extension Parameter {
  static func all<A, B>(_ a: Parameter<A>, _ b: Parameter<B>) -> Self where Value == (A, B) {
    Self(a.description + b.description) { [a = a.decode, b = b.decode] in try (a(&$0), b(&$0)) }
  }

  static func all<A, B, C>(_ a: Parameter<A>, _ b: Parameter<B>, _ c: Parameter<C>) -> Self where Value == (A, B, C) {
    Self(a.description + b.description + c.description) { [a = a.decode, b = b.decode, c = c.decode] in
      try (a(&$0), b(&$0), c(&$0))
    }
  }

  static func all<A, B, C, D>(_ a: Parameter<A>, _ b: Parameter<B>, _ c: Parameter<C>, _ d: Parameter<D>) -> Self
  where Value == (A, B, C, D) {
    Parameter<((A, B, C), D)>.all(.all(a, b, c), d).map { ($0.0, $0.1, $0.2, $1) }
  }

  static func all<A, B, C, D, E>(
    _ a: Parameter<A>, _ b: Parameter<B>, _ c: Parameter<C>, _ d: Parameter<D>, _ e: Parameter<E>
  ) -> Self where Value == (A, B, C, D, E) {
    Parameter<((A, B, C), D, E)>.all(.all(a, b, c), d, e).map { ($0.0, $0.1, $0.2, $1, $2) }
  }

  static func all<A, B, C, D, E, F>(
    _ a: Parameter<A>, _ b: Parameter<B>, _ c: Parameter<C>, _ d: Parameter<D>, _ e: Parameter<E>, _ f: Parameter<F>
  ) -> Self where Value == (A, B, C, D, E, F) {
    Parameter<((A, B, C), (D, E, F))>.all(.all(a, b, c), .all(d, e, f)).map { ($0.0, $0.1, $0.2, $1.0, $1.1, $1.2) }
  }

  static func all<Part>(_ parts: [Parameter<Part>]) -> Self where Value == [Part] {
    Self(parts.map(\.description).reduce(InputDescription(), +)) { [parts = parts.map(\.decode)] request in
      try parts.map { try $0(&request) }
    }
  }
}
