import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeSimilar

/// Films that are like one film, and films that are like the caller's favourites.
struct SimilarRoutes: Sendable {
  let films: FilmTraits

  private var resource: Resource { films.resource }

  @RouteList var all: [Route] {
    Route(.get, "/v1/\(resource.name)/{id}/similar", access: .role(.read), keepsAnswers: true) {
      .read(
        id: "listSimilarFilms", tag: resource.name, summary: "List the films that are most like a film",
        takes: .all(.subject(in: resource), limit, .shape(of: resource), .condition(on: resource)), answers: [answer]
      ) { subject, limit, shape, filter in
        read(as: shape) { try $0.like(try subject.find(in: $1), passing: filter, limit: limit) }
      }
    }
    Route(.get, "/v1/me/recommendations", access: .role(.read), keepsAnswers: true) {
      .read(
        id: "listRecommendations", tag: "accounts", summary: "List films that you may like",
        description: "They are like the films that you have lately liked or rated 7 or more. "
          + "Those that you have seen or rated are left out.",
        takes: .all(MeRoutes.userID, limit, .shape(of: resource), .condition(on: resource)), answers: [answer]
      ) { _, limit, shape, filter in
        read(as: shape) { similar, _ in try similar.recommended(passing: filter, limit: limit) }
      }
    }
  }

  private var limit: Parameter<Int> {
    Parameter<Int>.integer(
      "limit", "How many films to give.", in: 1...SimilarFilms.limit, default: SimilarFilms.defaultLimit
    )
    .checked { limit, request in
      request.query.refuse(
        anyOf: List.pagingNames + ["sort", "seed", "q", "format"],
        "does not apply here, where the best films come first and there is one page; use filters and 'limit'")
      return limit
    }
  }

  private var answer: Answer {
    let match = JSONValue.shape([
      "record": resource.answer, "score": ["type": "number", "minimum": 0, "maximum": 1],
      "reasons": .array(of: .anyText),
    ])
    return Answer(.ok, "The best films first.", .json(.shape(["data": .array(of: match)])), sharedAs: "SimilarFilms")
  }

  private func read(
    as shape: Shape, finding find: @escaping @Sendable (SimilarFilms, any CatalogReader) throws -> [SimilarFilms.Match]
  ) -> Read {
    Read(isSlow: true) { store in
      let matches = try find(SimilarFilms(among: films, in: store), store)
      var writer = RecordJSONEncoder(answering: store, capacity: 16_000)
      writer.json.beginObject()
      writer.json.key("data")
      writer.json.beginArray()
      for match in matches {
        writer.json.beginObject()
        writer.json.key("record")
        _ = try writer.record(match.id, as: shape)
        writer.json.member("score", .number(JSONNumber((match.score * 1000).rounded() / 1000)))
        writer.json.member("reasons", JSONValue(match.reasons))
        writer.json.endObject()
      }
      writer.json.endArray()
      writer.json.endObject()
      return Outcome(.written(try writer.finish()))
    }
  }
}
