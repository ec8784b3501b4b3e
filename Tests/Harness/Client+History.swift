import MarqueeJSON

extension Answer {
  var changeset: Int { headers["Changeset"].flatMap(Int.init) ?? 0 }
}

extension Client {
  @discardableResult
  func undo(_ changeset: Int, _ query: String = "") -> Answer {
    send("POST", "/v1/changesets/\(changeset)/undo?\(query)")
  }

  func changes(of changeset: Int) -> [JSONValue] { walk("/v1/changesets/\(changeset)/changes?limit=2") }

  /// The records, links and merges, without the versions and the times of change, which an undo moves on.
  var lastingContents: [JSONValue] {
    self.get("/v1/export").text.split(separator: "\n").dropFirst().dropLast().map {
      (try? JSONParser.parse(String($0))) ?? .null
    }
    .filter { $0["rules"] == nil }.map { $0.without(["version", "updatedAt"]) }
  }
}
