import MarqueeJSON

/// A field of a resource or of a link, whether it is written in Swift or read from a catalog's schema document.
///
///     FieldDeclaration("tagline", TextKind(), "The line on its poster.", example: "The adventure takes off!")
package struct FieldDeclaration: DeclaredPart {
  /// The options that are true or false, by their names in a document.
  package static let flags: KeyValuePairs<String, Field.Traits> = [
    "required": .required, "unique": .unique, "indexed": .indexed, "searched": .searched,
  ]

  package var name: String
  package var lineage = Lineage.builtIn
  package var kind: any FieldKind
  package var description: String?
  /// Takes the place of the kind's example in the OpenAPI document.
  package var example: JSONValue?
  package var traits: Field.Traits
  package var defaultValue: JSONValue?
  /// If it is `nil`, `Visibilities` decides.
  package var visibility: Visibility?
  /// Maps stored values to new ones during a conversion, as in `{"Blu-Ray": "bluray"}`. The mapping stays in the stored
  /// schema, so that applying the same document again does not map the values twice.
  package var values: JSONObject?

  package init(
    _ name: String, _ kind: any FieldKind, _ description: String? = nil, example: JSONValue? = nil,
    traits: Field.Traits = []
  ) {
    self.name = name
    self.kind = kind
    self.description = description
    self.example = example
    self.traits = traits
  }

  /// Whether the field can be a label: the text that stands for its record in messages and in matching.
  package var canBeLabel: Bool { kind.takesAnyText && kind.storage == .text }
}
