import MarqueeJSON

/// A deliberate change to what a release did. A recorded step that it affects names it under `broken`.
///
/// A marked step still runs, and is still compared. The break only says how a user would upgrade the step, and which
/// part of its result is no longer promised.
enum Break: String, CaseIterable, Sendable {
  // Each raw value is a heading of `CHANGELOG.md`.
  case keys = "Every request needs a key"
  case feedEntries = "The feed has more entries"
  case listOrder = "A replaced list sets the order"
  case ignoredEdits = "An edit that would be ignored is refused"
  case people = "People have one name"
  case cursors = "A cursor into people or credits has a new form"
  case put = "A PUT resets every built-in field"
  case loggedNames = "The feed and the history show today's names"
  case columnOrder = "Fields and columns come in the order of the declaration"
  case filterParameters = "The OpenAPI document describes filters once"

  /// The step as a user would change it after reading the changelog.
  func upgrading(_ step: Step) throws -> Step {
    switch (self, step) {
    case (.keys, .serve(let options, let variables, let fileSizeLimit)):
      let hasKeys = options.contains("--keys") || variables?.keys.contains { $0.contains("KEY") } == true
      return .serve(
        options: options + (hasKeys ? " --public" : " --public --trust-local"), variables: variables,
        fileSizeLimit: fileSizeLimit)
    case (.ignoredEdits, .request(let line, let body?, let headers, let format, let status)):
      let upgraded = body.replacing(/"version":\d+,/, with: "")
      return .request(line: line, body: upgraded, headers: headers, format: format, until: status)
    case (.people, _): return try Step(json: step.json.mappingTexts(Self.namingPeople))
    // The recorded cursors all lead past the first record.
    case (.cursors, _):
      return try Step(json: step.json.mappingTexts { $0.replacing(/cursor=[\w-]+/, with: "offset=1") })
    default: return step
    }
  }

  /// A result without the part that has changed. It is applied to the release's result and to today's.
  func lastingPart(of result: JSONValue) -> JSONValue {
    switch self {
    // `--private` without a key was a usage error.
    case .keys: result.without(["exit"])
    case .feedEntries: result.withoutFeedEntries { $0["action"] == "schemaChanged" || $0.at("before.deleted") == true }
    case .listOrder:
      result.without(["billing", "position"]).withoutFeedEntries {
        $0["before"] == $0["after"] && $0["action"] == "linked"
      }
    case .ignoredEdits, .cursors: result
    // A retry that was first sent to `/v1/actors` is now another request. It is refused, and so still writes nothing.
    case .people
    where result.at("headers.idempotent-replayed") == "true" || result.at("json.code") == "idempotencyKeyReused":
      ["wroteAgain": false]
    case .people:
      result.mappingTexts(Self.namingPeople).withOneNameForPeople.withoutListingOfActors
    case .put:
      result.without([
        "titleType", "tagline", "alternativeTitles", "countries", "languages", "keywords", "budget", "gross",
        "voteCount",
        "tmdbId", "aliases",
      ])
    // The recorded catalog has renamed its field `place` to `shelf`.
    case .loggedNames: (try? JSONParser.parse(result.text.replacing(#""place":"#, with: #""shelf":"#))) ?? result
    case .columnOrder: result.withNamedColumns
    case .filterParameters: result.withoutListedFilters
    }
  }

  private static func namingPeople(in text: String) -> String {
    text == "actors"
      ? "people"
      : text.replacing("/v1/actors", with: "/v1/people").replacing("actor.films", with: "person.films")
        .replacing("filename=\"actors", with: "filename=\"people").replacing(/(resource|in|into)=actors/) {
          "\($0.1)=people"
        }
  }
}

extension JSONValue {
  fileprivate func mappingTexts(_ transform: (String) -> String) -> JSONValue {
    switch self {
    case .string(let text): .string(transform(text))
    case .array(let elements): .array(elements.map { $0.mappingTexts(transform) })
    case .object(let object): .object(JSONObject(object.members.map { ($0.key, $0.value.mappingTexts(transform)) }))
    default: self
    }
  }

  /// A count under `actors` moves to `people`. In an import's report it is dropped, because it counted only those who act.
  fileprivate var withOneNameForPeople: JSONValue {
    guard let object else { return array.map { .array($0.map(\.withOneNameForPeople)) } ?? self }
    let members = object.members.filter { !["isActor", "formerName"].contains($0.key) }.map { member in
      let value = ["created", "updated"].contains(member.key) ? member.value.without(["actors"]) : member.value
      return (member.key == "actors" ? "people" : member.key, value.withOneNameForPeople)
    }
    return .object(JSONObject(members))
  }

  fileprivate var withoutListingOfActors: JSONValue {
    self["listing"].map { setting(["listing"], to: $0.withoutEntriesAboutActors) } ?? self
  }

  /// A list that describes the server, without the routes, schemas and lines that are about actors.
  private var withoutEntriesAboutActors: JSONValue {
    func isKept(_ name: String?) -> Bool {
      name?.replacing("voiceActor", with: "").contains(/Actor|\bactors?\b|\.actors/) != true
    }
    if let array {
      return .array(array.filter { isKept(($0["path"] ?? $0["name"] ?? $0).string) }.map(\.withoutEntriesAboutActors))
    }
    guard let object else { return self }
    return .object(
      JSONObject(object.members.filter { isKept($0.key) }.map { ($0.key, $0.value.withoutEntriesAboutActors) }))
  }

  /// The outline of an OpenAPI document, without the parameters for single filters, `rule.NAME` and `fields.RESOURCE`.
  fileprivate var withoutListedFilters: JSONValue {
    let operations = (at("listing.operations").object?.members ?? []).map { operation in
      var names = operation.value["parameters"]?.array ?? []
      // A release that listed the filters put them last, after `filter`.
      if names.contains("id.ne"), let last = names.firstIndex(of: "filter") { names = Array(names[...last]) }
      names.removeAll { $0.string?.hasPrefix("rule.") == true || $0.string?.hasPrefix("fields.") == true }
      return (operation.key, operation.value.setting(["parameters"], to: .array(names)))
    }
    return setting(["listing", "operations"], to: .object(JSONObject(operations)))
  }

  /// If the result is a CSV list, each row becomes an object with a member for each column.
  fileprivate var withNamedColumns: JSONValue {
    guard let rows = self["csv"]?.array, let header = rows.first?.array?.compactMap(\.string) else { return self }
    let objects = rows.map { JSONValue.object(JSONObject(Array(zip(header, $0.array ?? [])))) }
    return without(["csv"]).setting(["rows"], to: .array(objects))
  }

  /// If the result is a page of the feed, it loses those entries, and the numbers that they shift.
  fileprivate func withoutFeedEntries(where isDropped: (JSONValue) -> Bool) -> JSONValue {
    guard let entries = at("json.data").array, entries.first?["action"] != nil else { return self }
    return setting(["json", "data"], to: .array(entries.filter { !isDropped($0) })).without(["seq", "latest"])
  }
}
