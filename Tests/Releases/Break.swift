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

  /// The step as a user would change it after reading the changelog.
  func upgrading(_ step: Step) -> Step {
    switch (self, step) {
    case (.keys, .serve(let options, let variables, let fileSizeLimit)):
      let hasKeys = options.contains("--keys") || variables?.keys.contains { $0.contains("KEY") } == true
      return .serve(
        options: options + (hasKeys ? " --public" : " --public --trust-local"), variables: variables,
        fileSizeLimit: fileSizeLimit)
    case (.ignoredEdits, .request(let line, let body?, let headers, let format, let status)):
      let upgraded = body.replacing(/"version":\d+,/, with: "")
      return .request(line: line, body: upgraded, headers: headers, format: format, until: status)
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
    case .ignoredEdits: result
    }
  }
}

extension JSONValue {
  /// If the result is a page of the feed, it loses those entries, and the numbers that they shift.
  fileprivate func withoutFeedEntries(where isDropped: (JSONValue) -> Bool) -> JSONValue {
    guard let entries = at("json.data").array, entries.first?["action"] != nil else { return self }
    return setting(["json", "data"], to: .array(entries.filter { !isDropped($0) })).without(["seq", "latest"])
  }
}
