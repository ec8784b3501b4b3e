/// What deleting a record does to the records that are related to it.
public enum DeleteRule: String, Sendable {
  /// The delete fails while any record is related.
  case deny
  /// The related records stay, unlinked.
  case nullify
  /// The related records are deleted too. Across a many-to-many, only those that are left without a link are.
  case cascade
  /// The related records are left alone. The write or batch fails if at its end any still points at this one.
  case noAction
}

/// What a delete took.
public struct DeletionReport: Decodable, Hashable, Sendable {
  /// How many records of each resource.
  public let deleted: [String: Int]
  /// How many records lost their parent, and how many links were removed, by relationship.
  public let unlinked: [String: Int]
}

/// What an update of a query's matches did.
public struct UpdateReport: Decodable, Hashable, Sendable {
  public let matched: Int
  public let updated: Int
}

extension CatalogRecord {
  /// Creates a record, with any related ones. If a stored record has one of its unique values, that one is updated.
  public static func create(_ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let request = CatalogRequest("POST", path, body: Draft(fill).body)
    return Write(request)
  }

  /// Changes the record with an id, whatever its version.
  public static func update(id: Int, _ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let request = CatalogRequest("PATCH", path(of: id), body: Draft(fill).body)
    return Write(request)
  }

  /// Changes this record. If it has changed since it was fetched, the write fails with `versionMismatch`.
  ///
  /// A studio's or a person's version does not move with its films, so change those with `link` and `unlink`.
  public func update(_ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let request = CatalogRequest("PATCH", Self.path(of: id), body: Draft(fill).body, version: version)
    return Write(request)
  }

  /// Deletes the record with an id, whatever its version. Without a rule, the catalog's own applies.
  public static func delete(id: Int, rule: DeleteRule? = nil) -> Write<DeletionReport> {
    let request = CatalogRequest("DELETE", path(of: id), ["rule": rule?.rawValue])
    return Write(request)
  }

  /// Deletes this record, unless it has changed since it was fetched. Without a rule, the catalog's own applies.
  public func delete(rule: DeleteRule? = nil) -> Write<DeletionReport> {
    let request = CatalogRequest("DELETE", Self.path(of: id), ["rule": rule?.rawValue], version: version)
    return Write(request)
  }

  /// Adds a record to a relationship, and keeps the others there.
  public func link<Target>(_ draft: Draft<Target>, in relation: KeyPath<Fields, ToMany<Self, Target>>) -> Write<Target>
  {
    let request = CatalogRequest("POST", path(to: relation), body: draft.body)
    return Write(request)
  }

  /// Sets the fields of the link to a record, and makes the link if there is none.
  public func setLink<Record, Link>(
    to other: Int, in relation: KeyPath<Fields, ToMany<Self, Linked<Record, Link>>>, _ fill: (inout Draft<Link>) -> Void
  ) -> Write<Void> {
    Write(withoutAnswer: CatalogRequest("PUT", "\(path(to: relation))/\(other)", body: Draft(fill).body))
  }

  /// Takes a record out of a relationship. The record itself stays.
  public func unlink<Target>(_ other: Int, from relation: KeyPath<Fields, ToMany<Self, Target>>) -> Write<Void> {
    Write(withoutAnswer: CatalogRequest("DELETE", "\(path(to: relation))/\(other)"))
  }

  func path<Target>(to relation: KeyPath<Fields, ToMany<Self, Target>>) -> String {
    "\(Self.path(of: id))/\(Self.fields[keyPath: relation].apiName)"
  }
}

/// The server refuses these for a query that has no condition, or that has a limit or an offset.
extension RecordQuery where Element: CatalogRecord {
  /// Changes every match.
  public func update(_ fill: (inout Draft<Element>) -> Void) -> Write<UpdateReport> {
    let body = Draft(fill).body
    return Write(CatalogRequest("PATCH", path, try filters() + window, body: body))
  }

  /// Deletes every match.
  public func delete(rule: DeleteRule? = nil) -> Write<DeletionReport> {
    Write(CatalogRequest("DELETE", path, try filters() + window + ["rule": rule?.rawValue]))
  }
}
