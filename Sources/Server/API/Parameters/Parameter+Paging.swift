import MarqueeModel

extension Parameter<Int> {
  static let pageSize = integer(
    "limit", "The page's size.", in: 1...QueryLimits.pageSize, default: QueryLimits.defaultPageSize)
}

extension Parameter<Int?> {
  static let offset = integer("offset", "How many records to pass over.", in: 0...Int.max)
  fileprivate static let seed = integer(
    "seed", "Decides the order of `sort=random`. Without it one is chosen, and `next` carries it.", in: 0...Int.max)
}

extension Parameter<Bool> {
  static let total = flag("total", "Adds the exact number of matches.")
}

extension Parameter<(Search?, Window)> {
  /// `q`, `sort` and the page. They go together, because a search has an order of its own, and a cursor fits one order.
  static func searchAndWindow(of resource: Resource, through relationship: Relationship?) -> Self {
    let keys = Parameter<[String]>.list(
      "sort", "Up to four fields or to-one paths, `-` for descending. The last may be `random`.")
    let token = Parameter<String?>.text("cursor", "From the `next` of a page. Not with `offset` or `page`.")
    let page = Parameter<Int?>.integer("page", "The page's number.", in: 1...Int.max)
    let description = Parameter<_>.all(.search, keys, .seed, .pageSize, token, .offset).description + page.description
    return Self(description) { request in
      let search = try Parameter<Search?>.search.decode(&request)
      var sort: Sort?
      if case let keys = try keys.decode(&request), !keys.isEmpty {
        sort = request.query.checking("sort") { () throws(InvalidValue) in
          try Sort(keys.joined(separator: ","), of: resource, through: relationship)
        }
      }
      let order = request.seeding(sort ?? .standard(through: relationship, isSearch: search != nil))
      if request.seed == nil, resource.field(named: "seed") == nil {
        request.query.refuse(anyOf: ["seed"], "applies only to a shuffle; add 'sort=random', or leave it out")
      }
      let limit = try Parameter<Int>.pageSize.decode(&request)
      var starts: [(name: String, start: Window.Start)] = []
      if let token = try token.decode(&request), !token.isEmpty {
        request.query.checking("cursor") { () throws(InvalidValue) in
          starts.append(("cursor", .after(try Cursor(token: token, for: order, of: resource))))
        }
      }
      if let offset = try Parameter<Int?>.offset.decode(&request) { starts.append(("offset", .offset(offset))) }
      if let page = try page.decode(&request) { starts.append(("page", .offset(min(page - 1, .max / limit) * limit))) }
      for (name, _) in starts.dropFirst() {
        request.query.refuse(name, "cannot be used with '\(starts[0].name)'; give only one")
      }
      return (search, Window(sort: order, limit: limit, start: starts.first?.start ?? .offset(0)))
    }
  }
}

extension RequestDecoder {
  /// Gives a shuffle the request's `seed`, or else one that is chosen now. Any other order leaves that parameter alone,
  /// because it may be a filter on a field of that name.
  mutating func seeding(_ sort: Sort) -> Sort {
    guard sort.seed != nil else { return sort }
    let chosen = seed ?? (try? Parameter<Int?>.seed.decode(&self)) ?? Int.random(in: 0..<1_000_000_000)
    seed = chosen
    return sort.withSeed(chosen)
  }
}
