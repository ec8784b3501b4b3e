import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// `/v1/me/import` and `/v1/me/export`: the caller's own records as files.
enum PersonalTransferRoutes {
  static let importPath = "/v1/me/import"
  /// Other users' imports wait meanwhile.
  private static let minuteLimit = 10

  private enum Format {
    case marquee, letterboxd
  }

  @RouteList static func all(for schema: Schema) -> [Route] {
    Route(.post, importPath, access: .role(.member)) {
      .custom(
        id: "importMe", tag: "accounts", summary: "Import your own ratings, diary, watchlist and lists",
        description:
          "The body is an export of Letterboxd, IMDb, Trakt, TMDB, MovieLens or Marquee, a Kodi library or a "
          + "table, of up to \(PersonalImport.sizeLimit >> 20) MiB unpacked. It changes no film. For staff it creates those that are missing.",
        takes: .all(MeRoutes.userID, .personalImportOptions(for: schema), .upload, .writeGuards, .call),
        answers: [Answer(.ok, "What the import did.", .named("PersonalImportReport"))]
      ) { userID, options, spool, guards, call in
        .deferred { finish in
          let queue = call.api.personalImports
          do {
            try queue.submit(forUser: userID) {
              let response = run(spool, options: options, guards: guards, for: call, userID: userID)
              queue.note(nil, ofUser: userID)
              finish(.ready(response))
            }
          } catch { finish(.ready(call.api.response(for: error))) }
        }
      }
    }
    Route(.get, importPath, access: .role(.read)) {
      let stages = PersonalImport.Progress.Stage.allCases.map(\.rawValue)
      let count: JSONValue = ["type": "integer"]
      return .custom(
        id: "getImportProgress", tag: "accounts", summary: "See how far your import has come",
        takes: .all(MeRoutes.userID, .call),
        answers: [
          Answer(
            .ok, "The stage is `none` unless this server has an import of yours.",
            .json(.shape(["stage": .choice(["none"] + stages), "done": count, "total": count])))
        ]
      ) { userID, call in
        let progress = call.api.personalImports.progress(ofUser: userID)
        var response = Response(json: [
          "stage": .string(progress?.stage.rawValue ?? "none"), "done": JSONValue(progress?.done ?? 0),
          "total": JSONValue(progress?.total ?? 0),
        ])
        response.headers.append("Cache-Control", "no-store")
        return .ready(response)
      }
    }
    Route(.get, "/v1/me/export", access: .role(.read)) {
      let format = Parameter<Format?>.choice(
        "format", "`letterboxd` gives your viewings and ratings as the CSV that Letterboxd imports.",
        from: ["jsonl": Format.marquee, "letterboxd": .letterboxd])
      return .custom(
        id: "exportMe", tag: "accounts", summary: "Export your own records",
        description: "Each film is described by its title, its year and its ids.",
        takes: .all(MeRoutes.userID, format, .call),
        answers: [
          Answer(.ok, "The records, from one snapshot.", .types([Download.linesType: [:], "text/csv": .anyText]))
        ]
      ) { _, format, call in
        let read: Read =
          if format == .letterboxd {
            .stream(Download(type: Download.csvType, fileName: "letterboxd.csv")) {
              try LetterboxdExport.write(from: $0, to: $1.write)
            }
          } else {
            .stream(Download(type: Download.linesType, fileName: "my-records.jsonl")) {
              try PersonalExport.write(from: $0, to: $1.write)
            }
          }
        return call.api.reply(reading: read, for: call)
      }
    }
  }

  /// An import adds only what is new, so a retry does no harm, and no answer is stored for an idempotency key.
  private static func run(_ spool: FileHandle, options: ImportOptions, guards: WriteGuards, for call: Call, userID: Int)
    -> Response
  {
    let api = call.api
    let wanted = TimeLimit(.read, until: nil, cancellation: call.request.allowance.cancellation)
    let deadline = Instant.now + .seconds(60 * minuteLimit)
    var options = options
    options.isDryRun = guards.isDryRun
    options.checkMayGoOn = {
      try wanted.check()
      guard .now > deadline else { return }
      throw CatalogError(
        .writeTimedOut, "The import has run for its \(minuteLimit) minutes. Send its files one by one.")
    }
    func note(_ progress: PersonalImport.Progress) throws {
      try options.checkMayGoOn()
      api.personalImports.note(progress, ofUser: userID)
    }
    var response: Response
    do {
      try note(PersonalImport.Progress(.reading))
      let job = try PersonalImport(.file(try ImportFile(spool)), options: options)

      job.writeLimits = api.writeLimits(for: call, mode: .large)
      job.progress = note
      let report = try job.run(in: api.store, as: call.writeContext(guards: guards, intent: .request))
      var outcome = Outcome(.value(report))
      outcome.changeset = report["changeset"]?.integer
      response = outcome.response
    } catch { response = api.response(for: error) }
    if guards.isDryRun { response.headers.append("Dry-Run", "true") }
    return response
  }
}
