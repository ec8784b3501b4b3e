import MarqueeModel

/// An imported row whose record could not be found again from its values alone.
package struct KnownRow {
  package let fingerprint: Int
  package let id: Int
  /// The import that joined the row to a stored record. Its undo forgets the row.
  package let changeset: Int?

  package init(fingerprint: Int, id: Int, changeset: Int? = nil) {
    self.fingerprint = fingerprint
    self.id = id
    self.changeset = changeset
  }
}

/// A record that a file has told apart from a namesake. Two records with the same `list` were two in that file.
package struct KeptApart: Hashable {
  package let id: Int
  /// The id of the first record that the file created beside a namesake.
  package let list: Int

  package init(id: Int, list: Int) {
    self.id = id
    self.list = list
  }
}

/// A text that imports replace with another.
package struct Synonym: Sendable {
  package let field: Field
  package let from: String
  package let into: String

  package init(field: Field, from: String, into: String) {
    self.field = field
    self.from = from
    self.into = into
  }
}

/// What earlier imports and their users have decided, for the imports that follow.
package protocol MatchMemoryReader: AnyObject {
  func hasKnownRows(of resource: Resource) throws -> Bool
  /// The record may have been merged or deleted since.
  func recordID(of resource: Resource, knownBy fingerprint: Int) throws -> Int?
  /// Leaves out the rows whose record has been deleted, as does `forEachKeptApart`.
  func forEachKnownRow(of resource: Resource, _ visit: (KnownRow) throws -> Void) throws
  func forEachKeptApart(of resource: Resource, _ visit: (KeptApart) throws -> Void) throws
  /// Leaves out those of a field that has been removed or holds no text any more.
  func synonyms(of resource: Resource) throws -> [Synonym]
  /// What a text stands for.
  func synonym(from text: String, in field: Field, of resource: Resource) throws -> String?
}
