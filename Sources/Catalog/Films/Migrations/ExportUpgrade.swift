import MarqueeJSON

/// Rewrites the lines of an older export as today's format has them, so that the loader knows only one format.
enum ExportUpgrade {
  static func upgrade(_ line: JSONObject, fromVersion version: Int, note: (String) -> Void) -> JSONObject {
    var line = line
    if version < 3 {
      renameActors(in: &line)
      separateTMDBIDs(in: &line, note: note)
      // Nothing says which of a merged record's ids its survivor took and has had corrected since, so none is trusted.
      if line["merged"] != nil { line["formerIds"] = [] }
    }
    return line
  }

  private static func separateTMDBIDs(in line: inout JSONObject, note: (String) -> Void) {
    if line["merged"] == "films", var identity = line["identity"]?.object, identity["titleType"] == "series" {
      identity["tmdbSeriesId"] = exchange(&identity["tmdbId"], with: nil)
      line["identity"] = .object(identity)
    }
    guard line["resource"] == "films", var film = line["record"]?.object, let id = film["tmdbId"]?.integer,
      film["titleType"] == "series" || film["titleType"] == "episode"
    else { return }
    if film["titleType"] == "series" {
      film["tmdbSeriesId"] = JSONValue(id)
    } else {
      note(
        ThirdVersionMatching.sentence(
          aboutEpisode: film["id"]?.integer ?? 0, title: film["title"]?.string ?? "", tmdbID: id))
    }
    film["tmdbId"] = nil
    line["record"] = .object(film)
  }

  private static func renameActors(in line: inout JSONObject) {
    if line["resource"] == "actors", var record = line["record"]?.object {
      record["isActor"] = nil
      line["record"] = .object(record)
    }
    for key in ["resource", "merged", "distinct"] where line[key] == "actors" { line[key] = "people" }
    if line["relationship"] == "actor.films" { line["relationship"] = "person.films" }
    if var nextIDs = line["nextIds"]?.object {
      nextIDs["people"] = exchange(&nextIDs["actors"], with: nil)
      line["nextIds"] = .object(nextIDs)
    }
  }
}
