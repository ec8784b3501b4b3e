import MarqueeJSON

/// What a merge could not keep, and what a bulk merge did and left alone.
///
///     "notKept": [{"from": 25, "field": "releaseYear", "value": 2000}]
package struct MergeReport: Sendable {
  /// The members that the answer to a merge has besides those of the record.
  static let memberNames = ["notKept", "notKeptCount"]
  private static let listLimit = 100

  var mergedCount = 0
  private var skippedCount = 0
  private var skippedGroups: [(ids: [Int], detail: String)] = []
  private var losses: [JSONValue] = []
  private var lossCount = 0

  /// Notes a value of a duplicate that lost to the survivor's, or a link that could not move.
  /// - Parameters:
  ///   - name: A field, a relationship, or a path such as `cast.link.role`.
  ///   - otherID: For the value of a link, the record at the link's other end.
  mutating func noteLoss(of value: JSONValue, in name: String, from id: Int, linkedTo otherID: Int? = nil) {
    lossCount += 1
    guard losses.count < Self.listLimit else { return }
    var loss: JSONObject = ["from": JSONValue(id), "field": .string(name), "value": value]
    loss["linkedTo"] = otherID.map { JSONValue($0) }
    losses.append(.object(loss))
  }

  /// Notes a group of a bulk merge that stays as it is.
  mutating func noteSkipped(_ ids: [Int], because detail: String) {
    skippedCount += ids.count - 1
    if skippedGroups.count < Self.listLimit { skippedGroups.append((Array(ids.prefix(Self.listLimit)), detail)) }
  }

  /// The members that go after those of the surviving record.
  package var lossMembers: JSONObject { ["notKept": .array(losses), "notKeptCount": JSONValue(lossCount)] }

  /// The answer to a bulk merge.
  package var json: JSONValue {
    let groups: [JSONValue] = skippedGroups.map { ["ids": .array($0.map { JSONValue($0) }), "detail": .string($1)] }
    var members: JSONObject = [
      "merged": JSONValue(mergedCount), "skipped": JSONValue(skippedCount), "skippedGroups": .array(groups),
    ]
    for member in lossMembers.members { members.append(member.key, member.value) }
    return .object(members)
  }
}
