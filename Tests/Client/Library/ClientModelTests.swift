import MarqueeClient
import MarqueeJSON
import Testing

@Suite struct ClientModelTests {
  @Test(arguments: 0..<2)
  func `random typed queries give the records that the query model gives`(seed: Int) async throws {
    var generator = QueryGenerator(schema: .films, random: SeededRandom(seed: seed))
    let model = generator.catalog(isLarge: false)
    let server = try ServerProgram("--db", ":memory:")
    try model.load(into: server)
    var typed = TypedConditions(random: SeededRandom(seed: seed))
    let films = try #require(model.schema.resources.first { $0.name == "films" })
    let orders: [(String, (RecordQuery<Film>) -> RecordQuery<Film>)] = [
      ("title", { $0.sorted(by: \.title) }), ("-rating", { $0.sorted(by: \.rating, .reverse) }),
      ("sortTitle", { $0.sorted(by: \.sortTitle) }), ("-studio.name", { $0.sorted(by: \.studio.name, .reverse) }),
      ("releaseDate", { $0.sorted(by: \.releaseDate) }), ("-castCount", { $0.sorted(by: \.castCount, .reverse) }),
    ]
    var narrowed = 0
    for _ in 0..<150 {
      let (condition, filter) = typed.film(depth: typed.random.integer(0...3))
      let keys = typed.random.some(orders, upTo: 2)
      let query = keys.reduce(Film.query.where { _ in condition }) { $1.1($0) }
      let passes = model.test(filter, in: films)
      let expected = model.sorted(model.ids(films).filter { passes($0, [:]) }, of: films, by: keys.map(\.0))
      let found = try await server.client.all(query, pageSize: 9).reduce([]) { $0 + [$1.id] }
      try #require(found == expected, "\(QueryGenerator.expression(filter))")
      if (1..<model.ids(films).count).contains(expected.count) { narrowed += 1 }
    }
    #expect(narrowed > 50)
  }
}

/// Makes each random condition twice: with the client's operators, and for the query model.
struct TypedConditions {
  typealias Filter = QueryModel.Filter
  typealias Both<Root> = (Condition<Root>, Filter)

  var random: SeededRandom

  mutating func film(depth: Int) -> Both<Film> {
    combined(depth: depth) { make, depth in
      let film = Film.fields
      let word = make.word()
      switch make.random.integer(0...(depth == 0 ? 9 : 15)) {
      case 0: return make.text(film.title, "title")
      case 1: return make.text(film.director, "director")
      case 2: return make.ordered(film.releaseYear, "releaseYear", [1999, 2000, 2001].map { ($0, JSONValue($0)) })
      case 3: return make.ordered(film.rating, "rating", [2.5, 7, 7.1].map { ($0, .number(JSONNumber($0))) })
      case 4: return make.ordered(film.releaseDate, "releaseDate", [(Day(year: 2000, month: 1, day: 1), "2000-01-01")])
      case 5: return (film.status != .released, .compare(field: "status", word: "ne", values: ["released"]))
      case 6: return (film.genres.contains(word), .compare(field: "genres", word: "eq", values: [.string(word)]))
      case 7: return (film.genres.isEmpty, .compare(field: "genres", word: "null", values: [true]))
      case 8:
        return (film.overview.contains(word), .compare(field: "overview", word: "contains", values: [.string(word)]))
      case 9: return (film.tagline == nil, .compare(field: "tagline", word: "null", values: [true]))
      case 10: return (film.studio == nil, .quantified(side("films", "studio"), quantifier: "none", nil))
      case 11:
        let (condition, filter) = make.text(film.studio.country, "country")
        return (condition, .quantified(side("films", "studio"), quantifier: "any", filter))
      case 12: return (film.collections.isEmpty, .quantified(side("films", "collections"), quantifier: "none", nil))
      default: return make.quantified(film.cast, side("films", "cast"), make.actor(depth: depth - 1))
      }
    }
  }

  private mutating func actor(depth: Int) -> Both<Person> {
    combined(depth: depth) { make, depth in
      let actor = Linked<Person, Film.CastLink>.fields
      switch make.random.integer(0...(depth == 0 ? 1 : 2)) {
      case 0: return make.text(actor.name, "name")
      case 1:
        let word = make.word()
        return (actor.link.role != word, .link(field: "role", word: "ne", values: [.string(word)]))
      default: return make.quantified(actor.crewFilms, side("people", "crewFilms"), make.film(depth: depth - 1))
      }
    }
  }

  private mutating func combined<Root>(depth: Int, leaf: (inout Self, Int) -> Both<Root>) -> Both<Root> {
    guard depth > 0, random.chance(50) else { return leaf(&self, depth) }
    let (left, right) = (combined(depth: depth - 1, leaf: leaf), combined(depth: depth - 1, leaf: leaf))
    return random.pick([
      (left.0 && right.0, .and([left.1, right.1])), (left.0 || right.0, .or([left.1, right.1])),
      (!left.0, .not(left.1)),
    ])
  }

  private mutating func quantified<Root, Target>(
    _ relation: ToMany<Root, Target>, _ side: SchemaSketch.Side, _ inner: Both<Target.Root>
  ) -> Both<Root> {
    let (word, quantify) = random.pick([("any", relation.any), ("all", relation.all), ("none", relation.none)])
    return (quantify { _ in inner.0 }, .quantified(side, quantifier: word, inner.1))
  }

  private mutating func word() -> String {
    random.pick(QueryGenerator.words) + random.pick(["", "", "", "", "'", "%"])
  }

  private mutating func text<Root, Value: Scalar>(_ field: Field<Root, Value>, _ name: String) -> Both<Root>
  where Value.Present == String {
    let text = word()
    guard random.chance(60) else { return ordered(field, name, [text, word()].map { ($0, .string($0)) }) }
    let (word, compare) = random.pick([
      ("contains", field.contains), ("startsWith", field.hasPrefix), ("endsWith", field.hasSuffix),
      ("exact", field.isExactly),
    ])
    return (compare(text), .compare(field: name, word: word, values: [.string(text)]))
  }

  private mutating func ordered<Root, Value: Scalar>(
    _ field: Field<Root, Value>, _ name: String, _ values: [(Value.Present, JSONValue)]
  ) -> Both<Root> where Value.Present: Comparable {
    if random.chance(25) {
      let some = random.some(values, upTo: 2)
      return (
        field.isIn(some.map(\.0)), some.isEmpty ? .or([]) : .compare(field: name, word: "eq", values: some.map(\.1))
      )
    }
    let (value, json) = random.pick(values)
    let (word, condition) = random.pick([
      ("lt", field < value), ("lte", field <= value), ("gt", field > value), ("gte", field >= value),
    ])
    return (condition, .compare(field: name, word: word, values: [json]))
  }
}

private func side(_ resource: String, _ name: String) -> SchemaSketch.Side {
  SchemaSketch.films.sides.filter { $0.source.name == resource && $0.name == name }[0]
}
