import MarqueeModel

/// The links of a relationship that gets new storage, because its kind, its order or its links' values change.
package struct LinkMove {
  package let old: Relationship
  package let new: Relationship
  /// One for each field of the new links, except the position.
  package let conversions: [Conversion]
}
