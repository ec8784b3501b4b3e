import MarqueeJSON

/// The schema that a program brings to every catalog. `Schema` adds a catalog's own declarations, and connects them
/// all.
///
///     let shelf = SchemaDeclaration("A shelf.", resources: [books, authors]) { _ in ImportRules(rowsOf: "books") }
///
/// Built-in resources are declared with the same types as a catalog's own. The settings that only a built-in resource
/// can have are in `refinements` and `importRules`.
package struct SchemaDeclaration: Sendable {
  /// Texts from which the OpenAPI document takes its examples.
  package struct Examples: Sendable {
    package let filter: String
    package let include: String
    package let sort: String
    package let batch: JSONValue

    package init(filter: String, include: String, sort: String, batch: JSONValue) {
      self.filter = filter
      self.include = include
      self.sort = sort
      self.batch = batch
    }
  }

  package var summary: String
  package var resources: [ResourceDeclaration]
  /// For each resource's name, a function that makes its `Refinements`. The function looks up that resource's fields by
  /// their names.
  package var refinements: [String: @Sendable (FieldFinder) throws -> Refinements]
  /// Makes the import rules. The function can look up any built-in field by a path such as `films.rating` or, for a
  /// link's field, `films.cast.role`.
  package var importRules: @Sendable (FieldFinder) throws -> ImportRules
  package var examples: Examples?
  /// For a resource's name, the words after `/v1/{resource}/{id}/` that name routes which only that resource has.
  package var routeWords: [String: Set<String>] = [:]
  /// Rewrites a line of an export that has an older version of the format. It tells `note` of each value that it drops.
  package var upgradeExportLine: @Sendable (JSONObject, _ version: Int, _ note: (String) -> Void) -> JSONObject = {
    line, _, _ in line
  }

  package init(
    _ summary: String, resources: [ResourceDeclaration],
    refinements: [String: @Sendable (FieldFinder) throws -> Refinements] = [:],
    importRules: @escaping @Sendable (FieldFinder) throws -> ImportRules
  ) {
    self.summary = summary
    self.resources = resources
    self.refinements = refinements
    self.importRules = importRules
  }
}
