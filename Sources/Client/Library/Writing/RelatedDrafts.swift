/// The value that a draft has for a to-many relationship: the whole list, or an edit of it.
struct RelatedDrafts: Encodable, Sendable {
  var drafts: [JSONBody]
  /// The ids to unlink, or `nil` if `drafts` is the whole list.
  var removed: [Int]?
  /// The incomplete pages that any of the drafts were made from.
  var origins: Set<PartialList> = []

  mutating func edit(adding added: [JSONBody], removing ids: [Int]) {
    drafts = drafts.filter { draft in !ids.contains { $0 == draft.members["id"] as? Int } } + added
    removed = removed.map { $0 + ids }
  }

  func encode(to encoder: any Encoder) throws {
    guard let removed else { return try drafts.encode(to: encoder) }
    try JSONBody(["add": drafts, "remove": removed]).encode(to: encoder)
  }
}

/// Why a page lacks some of the records of its relationship.
enum PartialList: Hashable, Sendable {
  /// More pages follow at this path, such as `/v1/films/1/cast`.
  case continued(path: String)
  case filtered

  fileprivate func mayBe(_ relationship: String, under path: String) -> Bool {
    guard case .continued(let own) = self else { return true }
    return own.hasPrefix(path + "/") && own.dropFirst(path.count).hasSuffix("/" + relationship)
  }
}

/// These mark the drafts of an incomplete page, so that an update can refuse them as the whole of that relationship.
extension Page {
  public func map<Target>(_ transform: (Element) throws -> Draft<Target>) rethrows -> [Draft<Target>] {
    try compactMap { try transform($0) as Draft<Target>? }
  }

  public func compactMap<Target>(_ transform: (Element) throws -> Draft<Target>?) rethrows -> [Draft<Target>] {
    let continued = next.map { PartialList.continued(path: String($0.prefix { $0 != "?" })) }
    return try data.compactMap {
      var draft = try transform($0)
      draft?.origin = filtered == true ? .filtered : continued
      return draft
    }
  }
}

extension JSONBody {
  /// The body of a PATCH, unless it would cut a relationship down to an incomplete page of that relationship.
  ///
  /// - Parameter record: The record as the app fetched it. Its pages reveal a list that was made from them in other
  ///   ways than by `map`.
  func checkedForUpdate(of path: String, fetchedAs record: (any Encodable)? = nil) throws -> JSONBody {
    for (name, value) in members {
      guard let list = value as? RelatedDrafts, list.removed == nil else { continue }
      let page = try record.flatMap { try JSON(encoding: $0)[name] }
      if list.origins.contains(where: { $0.mayBe(name, under: path) }) || page?.isIncomplete(andNamedIn: list) == true {
        throw Problem(
          code: .invalidBody, status: 422,
          description: "The list for '\(name)' comes from a page that lacks some of the related records, and saving it "
            + "would unlink those. Use editList(_:adding:removing:). To replace the list on purpose, give update(id:) "
            + "drafts that are made from an array.")
      }
    }
    return self
  }
}

extension JSON {
  fileprivate func isIncomplete(andNamedIn list: RelatedDrafts) -> Bool {
    guard self["next"] != nil || self["filtered"] == .bool(true), case .array(let records) = self["data"] else {
      return false
    }
    let ids = Set(list.drafts.compactMap { ($0.members["id"] as? Int).map(JSON.integer) })
    return records.contains { $0["id"].map(ids.contains) == true }
  }
}
