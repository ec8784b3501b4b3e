import MarqueeJSON
import MarqueeSQL
import Testing

extension Client {
  /// Sends a merge patch whose members are resources.
  @discardableResult
  func declare(_ resources: JSONValue, _ query: String = "") -> Answer {
    patch("/v1/schema?\(query)", ["resources": resources])
  }

  /// Patches one field of films.
  @discardableResult
  func declare(field name: String, _ definition: JSONValue, _ query: String = "") -> Answer {
    declare(["films": ["fields": .object([name: definition])]], query)
  }
}

extension TestCatalog {
  static let shelfSchema: JSONValue = [
    "films": ["fields": ["shelf": ["kind": "text", "indexed": true], "watchedOn": ["kind": "date"]]],
    "copies": [
      "singular": "copy", "label": "barcode",
      "fields": ["barcode": ["kind": "text", "required": true, "unique": true], "format": ["kind": "text"]],
      "relationships": [
        "film": ["to": "films", "kind": "manyToOne", "inverse": ["name": "copies", "deleteRule": "cascade"]]
      ],
    ],
  ]

  /// The sample, with a shelf on two films and three copies.
  static func shelf(on database: (any MigratableDatabase)? = nil) throws -> TestCatalog {
    let catalog = try sample(on: database)
    try #require(catalog.declare(shelfSchema).status == 200)
    let copies: JSONValue = [["barcode": "B1", "format": "DVD"], ["barcode": "B2", "format": "Blu-Ray"]]
    try #require(catalog.patch("/v1/films/1", ["shelf": "A1", "copies": copies]).status == 200)
    try #require(catalog.patch("/v1/films/2", ["shelf": "a1", "copies": [["barcode": "B3"]]]).status == 200)
    return catalog
  }
}
