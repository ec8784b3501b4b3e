/// What deleting a record does to the records that are related to it.
///
///     try await catalog.save(studio.delete(rule: .nullify))
public enum DeleteRule: String, Codable, Sendable {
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
///
///     print(try await catalog.preview(studio.delete(rule: .cascade)).deleted["films"] ?? 0)
public struct DeletionReport: Codable, Hashable, Sendable {
  /// How many records of each resource.
  public let deleted: [String: Int]
  /// How many records lost their parent, and how many links were removed, by relationship.
  public let unlinked: [String: Int]
}

/// What an update of a query's matches did.
///
///     print(try await catalog.save(query.update { $0.status = .released }).value.updated)
public struct UpdateReport: Codable, Hashable, Sendable {
  public let matched: Int
  public let updated: Int
}

extension CatalogRecord {
  /// Creates a record, with any related ones. If a stored record has one of its unique values, the write fails with
  /// `duplicate`.
  public static func create(_ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let request = CatalogRequest("POST", path, ["onConflict": "error"], body: Draft(fill).body)
    return Write(request)
  }

  /// Updates the stored record that has one of these unique values, or else creates a record. In an update, a `nil`
  /// clears nothing, and related records are added to those that are there.
  public static func upsert(_ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let request = CatalogRequest("POST", path, body: Draft(fill).body)
    return Write(request)
  }

  /// Changes the record with an id, whatever its version.
  public static func update(id: Int, _ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let path = path(of: id)
    let body = Draft(fill).body
    return Write(CatalogRequest("PATCH", path, body: try body.checkedForUpdate(of: path)))
  }

  /// Changes every record of the resource. Of an owned resource, it changes only the caller's.
  public static func updateAll(_ fill: (inout Draft<Self>) -> Void) -> Write<UpdateReport> {
    let path = path
    let body = Draft(fill).body
    return Write(CatalogRequest("PATCH", path, ["all": "true"], body: try body.checkedForUpdate(of: path)))
  }

  /// Changes this record. If it has changed since it was fetched, the write fails with `versionMismatch`.
  ///
  /// A studio's or a person's version does not move with its films, so change those with `editList`.
  public func update(_ fill: (inout Draft<Self>) -> Void) -> Write<Self> {
    let path = Self.path(of: id)
    let body = Draft(fill).body
    return Write(
      CatalogRequest("PATCH", path, body: try body.checkedForUpdate(of: path, fetchedAs: self), version: version))
  }

  /// Deletes the record with an id, whatever its version. Without a rule, the catalog's own applies.
  public static func delete(id: Int, rule: DeleteRule? = nil) -> Write<DeletionReport> {
    let request = CatalogRequest("DELETE", path(of: id), ["rule": rule?.rawValue])
    return Write(request)
  }

  /// Deletes every record of the resource. Of an owned resource, it deletes only the caller's.
  public static func deleteAll(rule: DeleteRule? = nil) -> Write<DeletionReport> {
    let request = CatalogRequest("DELETE", path, ["all": "true", "rule": rule?.rawValue])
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
    let request = CatalogRequest("PUT", "\(path(to: relation))/\(other)", body: Draft(fill).body)
    return Write(request)
  }

  /// Takes a record out of a relationship. The record itself stays.
  public func unlink<Target>(_ other: Int, from relation: KeyPath<Fields, ToMany<Self, Target>>) -> Write<Void> {
    let request = CatalogRequest("DELETE", "\(path(to: relation))/\(other)")
    return Write(request)
  }

  func path<Target>(to relation: KeyPath<Fields, ToMany<Self, Target>>) -> String {
    "\(Self.path(of: id))/\(Self.fields[keyPath: relation].apiName)"
  }
}

/// The server refuses these for a query that has no condition, or that has a limit or an offset. For every
/// record, use `updateAll` or `deleteAll`.
extension RecordQuery where Element: CatalogRecord {
  /// Changes every match.
  public func update(_ fill: (inout Draft<Element>) -> Void) -> Write<UpdateReport> {
    let body = Draft(fill).body
    return Write(CatalogRequest("PATCH", path, try filters() + window, body: try body.checkedForUpdate(of: path)))
  }

  /// Deletes every match.
  public func delete(rule: DeleteRule? = nil) -> Write<DeletionReport> {
    Write(CatalogRequest("DELETE", path, try filters() + window + ["rule": rule?.rawValue]))
  }
}
