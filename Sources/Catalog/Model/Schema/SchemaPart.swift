/// A field, resource, relationship or junction. Two of them are equal only when they are the same object.
package protocol SchemaPart: AnyObject, Hashable, Sendable {}

extension SchemaPart {
  @inline(__always)
  package static func == (left: Self, right: Self) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
