/// A sort key that orders records by a text as a `Shelf` does.
package struct ShelfOrder: Sendable {
  /// The field by which sorts and storage refer to the key, such as `sortTitle`. It does not appear in records.
  package let field: Field
  package let source: Field
  package let articles: [String]
  private let shelf: Shelf

  /// - Parameter articles: In lower case.
  package init(_ name: String, of source: Field, passingOver articles: [String]) {
    field = Field(FieldDeclaration(name, TextKind(), "The order of a shelf.", traits: .readOnly))
    self.source = source
    self.articles = articles
    shelf = Shelf(passingOver: articles)
  }

  package func key(of text: String) -> String { shelf.key(of: text) }
}
