/// The identity of a resource, field or relationship, which lasts through renames and other schema changes.
///
/// A built-in part is known by its name. A catalog's own part can be renamed, so it is known by a number:
///
///     "price", number 7      // Its column is `own_7`, and the history logs it as `own_7`.
///     "cost", number 7       // After a rename, nothing that is stored has changed.
package struct Lineage: Equatable, Sendable {
  package static let builtIn = Lineage(isOwn: false)
  /// The lineage of a part that has been read from a document, and has yet to be given its numbers.
  package static let own = Lineage(isOwn: true)

  /// Whether the catalog declared the part.
  package let isOwn: Bool
  /// Identifies the part for as long as it exists. No number is given twice.
  package var number = 0
  /// The number in the name of the part's table or column, which keeps clients' names out of SQL. The part gets a new
  /// storage number when its values are converted.
  package var storageNumber = 0
  /// The name before the last rename. It is remembered so that applying the same document again renames nothing.
  package var originalName: String?

  package var storageName: String { "own_\(storageNumber)" }
}

/// A resource, a field or a relationship, as it is declared.
package protocol DeclaredPart: Sendable {
  var name: String { get set }
  var lineage: Lineage { get set }
}

extension DeclaredPart {
  package var isOwn: Bool { lineage.isOwn }

  /// The name that the history uses. No name that clients see has an underscore, so `own_7` cannot clash with a
  /// built-in name.
  package var stableName: String { isOwn ? "own_\(lineage.number)" : name }
}

extension String {
  /// Whether it is the stable name of one of a catalog's own parts.
  package var isOwnStableName: Bool { utf8.starts(with: "own_".utf8) }

  /// `releaseYear` becomes `release_year`.
  var inSnakeCase: String { map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined() }
}
