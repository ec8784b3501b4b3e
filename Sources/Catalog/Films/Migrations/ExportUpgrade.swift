import MarqueeJSON

/// Rewrites the lines of an older export as today's format has them, so that the loader knows only one format.
enum ExportUpgrade {
  static func upgrade(_ line: JSONObject, fromVersion version: Int) -> JSONObject {
    var line = line
    if version < 3 {
      renameActors(in: &line)
      // Nothing says which of a merged record's ids its survivor took and has had corrected since, so none is trusted.
      if line["merged"] != nil { line["formerIds"] = [] }
    }
    return line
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
