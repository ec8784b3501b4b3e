/// Where a part of a schema comes from. Parts are shown in this order, so that a CSV list keeps its columns in place.
package struct Origin: Comparable, Sendable {
  package static let firstRelease = Origin(version: 1, isOwn: false)

  /// The version of the storage whose migration added the part.
  package let version: Int
  /// Whether the catalog declared it. Such a part comes after the built-in ones of the same version.
  package let isOwn: Bool

  package init(version: Int, isOwn: Bool) { (self.version, self.isOwn) = (version, isOwn) }

  /// Whether it is built in, but came after the first release.
  package var isLaterBuiltIn: Bool { !isOwn && version > 1 }

  package static func < (left: Origin, right: Origin) -> Bool {
    left.version == right.version ? !left.isOwn && right.isOwn : left.version < right.version
  }
}
