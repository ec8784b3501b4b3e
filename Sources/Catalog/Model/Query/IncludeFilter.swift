/// The `filter.PATH` of one include in one request. Two filters are equal only when they are the same object, so
/// whatever is kept for one caller's filter is never found for another's.
package final class IncludeFilter: Hashable, Sendable {
  /// The expressions as they were given, for the address of the next page.
  package let expressions: [String]
  package let condition: Condition

  package init(expressions: [String], condition: Condition) {
    self.expressions = expressions
    self.condition = condition
  }

  package static func == (left: IncludeFilter, right: IncludeFilter) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
