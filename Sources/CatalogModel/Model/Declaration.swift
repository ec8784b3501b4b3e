/// A part of the model. Each is declared once, so two are equal only when they are the same object.
package protocol Declaration: AnyObject, Hashable, Sendable {}

extension Declaration {
  @inline(__always)
  package static func == (left: Self, right: Self) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
