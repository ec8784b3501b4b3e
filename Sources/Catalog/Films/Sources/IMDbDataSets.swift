import MarqueeJSON
import MarqueeModel

/// IMDb's data sets: https://developer.imdb.com/non-commercial-datasets. Only `title.basics` describes films, and the
/// other files add to them by their ids. `name.basics` names the people whom the credits give by id.
struct IMDbDataSets: Source {
  private static let castCategories: Set = ["actor", "actress", "self", "archive_footage", "archive_sound"]

  func isUnquoted(_ headers: [String]) -> Bool { ["tconst", "nconst", "titleId"].contains(headers.first) }

  func reader(for file: SourceFile) -> SourceReader? {
    if file.hasColumns("tconst", "titleType", "primaryTitle") { return basics }
    if file.hasColumns("nconst", "primaryName"), !file.hasColumns("tconst") { return names }
    if file.hasColumns("titleId", "ordering", "title") { return otherTitles }
    if file.hasColumns("tconst", "ordering", "nconst", "category") { return principals(in: file) }
    // Many tables have these columns among others, which say more about the film.
    switch file.headers {
    case ["tconst", "averageRating", "numVotes"]:
      return addition("title.ratings", headers: file.headers) { work, row, _ in
        work.add(["rating": row["averageRating"], "voteCount": row["numVotes"]])
      }
    case ["tconst", "parentTconst", "seasonNumber", "episodeNumber"]:
      return addition("title.episode", headers: file.headers) { work, row, _ in
        work.add([
          "series": row["parentTconst"].map { $0.replaced(by: Self.filled($0).map { ["imdbId": .string($0)] }) },
          "seasonNumber": row["seasonNumber"], "episodeNumber": row["episodeNumber"],
        ])
      }
    case ["tconst", "directors", "writers"]:
      return addition("title.crew", headers: file.headers) { work, row, notes in
        for (header, name) in [("directors", "director"), ("writers", "writer")] {
          let ids = Self.filled(row[header])?.parts(separatedBy: ",") ?? []
          let people = try ids.map { try Self.person($0, notes: notes).map(JSONValue.object) ?? .string($0) }
          work.add(row[header]?.replaced(by: .array(people)), as: name)
        }
      }
    default: return nil
    }
  }

  private var basics: SourceReader {
    let headers = [
      "tconst", "titleType", "primaryTitle", "originalTitle", "isAdult", "startYear", "endYear", "runtimeMinutes",
      "genres",
    ]
    return SourceReader("IMDb's title.basics", headers: headers) { row, _ in
      [
        Work([
          "imdbId": row["tconst"], "titleType": row["titleType"], "title": row["primaryTitle"],
          "originalTitle": row["originalTitle"], "releaseYear": row["startYear"],
          "runtimeMinutes": row["runtimeMinutes"], "genres": row["genres"],
        ])
      ]
    }
  }

  /// A person is created only when a stored film credits them.
  private var names: SourceReader {
    var reader = SourceReader(
      withoutRecords: "IMDb's list of people. It gives their names to the credits in its folder. "
        + "To store everyone in it, import it into 'people'",
      headers: ["nconst", "primaryName", "birthYear"])
    reader.learn = { row, notes in
      guard let id = row["nconst"]?.text, let name = Self.filled(row["primaryName"]) else { return }
      try notes.add([.string(name), JSONValue(row["birthYear"]?.integer)], under: "IMDb person \(id)")
    }
    return reader
  }

  private var otherTitles: SourceReader {
    let headers = ["titleId", "ordering", "title", "region", "language", "types", "attributes", "isOriginalTitle"]
    return addition("title.akas", headers: headers) { work, row, _ in
      guard let title = row["title"] else { return }
      work.use(row["isOriginalTitle"])
      if row["isOriginalTitle"]?.text == "1" {
        work.add(title, as: "originalTitle")
      } else {
        work.add(title.replaced(by: [title.json]), as: "alternativeTitles")
      }
    }
  }

  private func principals(in file: SourceFile) -> SourceReader {
    // `title.crew` names all of a film's directors in one row, which the text `director` needs.
    let hasCrewFile =
      file.path.map { $0.contains("principals") && file.paths.contains($0.replacing("principals", with: "crew")) }
      == true
    let headers = ["tconst", "ordering", "nconst", "category", "job", "characters"]
    var reader = addition("title.principals", headers: headers) { work, row, notes in
      work.use(row["nconst"], row["category"], row["characters"])
      guard let id = Self.filled(row["nconst"]), let category = Self.filled(row["category"]),
        category != "director" || !hasCrewFile
      else { return }
      var person = try Self.person(id, notes: notes) ?? ["imdbId": .string(id)]
      let isCast = Self.castCategories.contains(category)
      if !isCast {
        person["job"] = .string(category.parts(separatedBy: "_").map(\.titled).joined(separator: " "))
      } else if let characters = Self.filled(row["characters"]) {
        let roles = (try? JSONParser.parse(characters))?.array?.map(\.asText) ?? [characters]
        person["role"] = .string(roles.joined(separator: " / "))
      }
      work.add(row["nconst"]?.replaced(by: [.object(person)]), as: isCast ? "cast" : "crew")

    }
    reader.stage += 1
    return reader
  }

  private func addition(
    _ name: String, headers: [String],
    _ add: @escaping @Sendable (inout Work, SourceValue, any SourceNotes) throws -> Void
  ) -> SourceReader {
    var reader = SourceReader("IMDb's \(name)", headers: headers) { row, notes in
      var work = Work(["imdbId": row[headers[0]]])
      try add(&work, row, notes)
      return [work]
    }
    reader.stage = 1
    reader.onlyCompletes = true
    return reader
  }

  private static func person(_ id: String, notes: any SourceNotes) throws -> JSONObject? {
    try notes.notes(under: "IMDb person \(id)").first?.array.map {
      ["name": $0.first ?? .null, "imdbId": .string(id), "birthYear": $0.last ?? .null]
    }
  }

  private static func filled(_ cell: SourceValue?) -> String? { cell?.text.flatMap { $0 == "\\N" ? nil : $0 } }
}
