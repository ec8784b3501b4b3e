import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTMDB

/// `/v1/lookup`: finding a title at TMDB, and adding it.
struct LookUpRoutes: Sendable {
  private static let path = "/v1/lookup"
  private static let wordsLimit = 500

  let films: FilmFields

  @RouteList var all: [Route] {
    Route(.get, Self.path, access: .role(.member)) {
      let text = JSONValue.anyText.orNull
      let number = JSONValue.integer(from: 1).orNull
      let candidate = JSONValue.shape([
        "title": .anyText, "originalTitle": text, "releaseYear": number, "titleType": .choice(["film", "series"]),
        "overview": text,
        "posterUrl": text, "tmdbId": number, "tmdbSeriesId": number,
        "filmId": number.described("Set if the catalog has it."),
      ])
      return .custom(
        id: "searchTMDB", tag: "lookup", summary: "Search TMDB for a film or a series",
        takes: .all(
          words, .integer("year", "The year of its release.", in: 1800...2200),
          .integer("page", "The page of TMDB's results.", in: 1...TMDBClient.lastPage, default: 1), .call),
        answers: [Answer(.ok, "The candidates, with the likeliest first.", .json(.page(of: candidate)))] + Answer.ofTMDB
      ) { words, year, page, call in
        try call.reply(askingTMDB: { client in
          let search = try TitleSearch(for: words, year: year, page: page, of: films, from: client)
          let next = search.hasMore ? call.address(ofPageAt: QueryItem("page", String(page + 1))) : nil
          let read = Read(isSlow: true) { store in
            try Outcome(next: next, memory: store.answerMemory) { json in
              for candidate in try search.candidates(in: store) { json.value(candidate) }
            }
          }
          return call.api.reply(reading: read, for: call)
        })
      }
    }

    Route(.post, Self.path, access: .role(.member)) {
      .custom(
        id: "addFromTMDB", tag: "lookup", summary: "Add a film or a series from TMDB",
        description:
          "A series comes with its episodes. For staff it completes a stored film, as a refresh does. It needs the role `member`.",
        takes: .all(.writeGuards, wholeFilm, wantedID, .call),
        answers: [
          .record(films.resource), .newRecord(films.resource),
          Answer(.notFound, "TMDB has nothing with the id.", .problem),
        ] + Answer.ofTMDB
      ) { guards, shape, wanted, call in
        try call.reply(askingTMDB: { try add(wanted, as: shape, guards: guards, from: $0, for: call) })
      }
    }
  }

  /// A member may not write to the catalog, and does not see all of a film. So the film is stored as if by staff, and
  /// then read back as the caller sees it.
  private func add(
    _ wanted: (name: String, id: Value), as shape: Shape, guards given: WriteGuards, from client: TMDBClient,
    for call: Call
  ) throws -> Reply {
    let caller = call.caller.viewer
    guard let whole = FilmFields(in: call.api.store.schema), let field = whole.resource.field(named: wanted.name) else {
      throw SchemaChanged()
    }
    let lookUp = try LookUp(of: wanted.id, in: field, of: whole, for: caller, from: client, reading: call.api.store)
    var guards = given
    guards.viewer = caller.role.isStaff ? nil : Viewer(role: .write, userID: try caller.requireUser())
    guards.role = .write
    guards.isPersonal = false
    // A dry run spends none of a member's allowance, so it gets no more time than the member's other writes.
    guards.hasTimeOfStaff = !guards.isDryRun
    let step: WriteStep = { work in
      let (id, isNew) = try lookUp.store(in: work)
      var outcome = try work.readBack(as: shape) {
        try work.store.looking(as: caller) {
          guard work.store.schema === films.schema else { throw SchemaChanged() }
          return try Outcome(record: id, as: shape, in: work.store)
        }
      }
      outcome.isNew = isNew
      var response = outcome.response
      if lookUp.warningCount > 0 { response.headers.append("Left-Out", String(lookUp.warningCount)) }
      return Outcome(.response(response))
    }
    return call.api.reply(
      writing: step, guards: guards, for: call, mode: .large, intent: .refresh, expecting: whole.schema)
  }

  private var words: Parameter<String> {
    let schema = JSONValue.anyText.adding(["minLength": 1, "maxLength": JSONValue(Self.wordsLimit)])
    return Parameter(
      InputDescription("q", "The title, or some of its words.", schema, example: "Toy Story", isRequired: true)
    ) { request in
      let words = request.query.text("q")?.trimmed ?? ""
      if !(1...Self.wordsLimit).contains(words.unicodeScalars.count) {
        request.query.refuse("q", "must be a title of 1 to \(Self.wordsLimit) characters, as in q=riddick")
      }
      return words
    }
  }

  /// Unless the request names includes or fields, the answer has all that TMDB has given.
  private var wholeFilm: Parameter<Shape> {
    Parameter<Shape>.shape(of: films.resource).map { given in
      guard given.isWholeRecord else { return given }
      var shape = given
      for name in ["artwork"] + (films.schema.importRules.refresh?.relationships ?? []) {
        try shape.include(name)
        try shape.adjust([name]) { if $0.relationship.isToMany { $0.limit = QueryLimits.pageSize } }
      }
      return shape
    }
  }

  private var wantedID: Parameter<(name: String, id: Value)> {
    let fields = [films.tmdbID, films.tmdbSeriesID, films.imdbID]
    let members = JSONObject(
      fields.map { ($0.name, ($0.isWholeNumber ? JSONValue.integer(from: 1) : .anyText).orNull) })
    let schema = JSONValue.shape(members, required: [], isClosed: true).described("Exactly one of these must be set.")
    return .body(.json(schema, example: ["tmdbId": 862])) { json, _ in
      var faults = Fault.unknownMembers(of: json, besides: fields.map(\.name))
      var given: [(name: String, id: Value)] = []
      for field in fields {
        do throws(InvalidValue) {
          if case let id = try field.value(from: json[field.name] ?? .null), id.isSet { given.append((field.name, id)) }
        } catch {
          faults.append(Fault(at: JSONPointer.root[field.name], error.sentence(about: field.name)))
        }
      }
      if faults.isEmpty, given.count != 1 {
        faults.append(Fault(at: .root, "Give exactly one of 'tmdbId', 'tmdbSeriesId' and 'imdbId'."))
      }
      guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
      return given[0]
    }
  }
}
