/// The numbers under which a record is indexed, so that it is found by any spelling of any of its names.
///
///     NameKeys.keys(ofNames: ["Mill, The: Vol. 2"]) == NameKeys.keys(ofNames: ["The Mill Volume II"])
///
/// They are stored, so a change to `LooseForm` or `NearForm` needs a migration that makes them again.
package struct NameKeys: Sendable {
  /// Stands for the keys in a look-up. It does not appear in records.
  package let field = Field(FieldDeclaration("nameKey", IntegerKind(), traits: .readOnly))
  package let sources: [Field]

  package init(of sources: [Field]) { self.sources = sources }

  package func keys(of record: Record) -> [Int] { Self.keys(ofNames: sources.flatMap { record[$0].texts }) }

  package func areChanged(by changes: Assignments) -> Bool { sources.contains { changes[$0] != nil } }

  package static func keys(ofNames names: [String]) -> [Int] { keys(of: names.flatMap(LooseForm().variants)) }

  /// Each key comes once, in the order of the variants.
  package static func keys(of variants: [LooseForm.Variant]) -> [Int] {
    var keys: [Int] = []
    for variant in variants {
      let key = NearForm.key(of: variant.text)
      if !keys.contains(key) { keys.append(key) }
    }
    return keys
  }
}
