import MarqueeAPI
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// A small true catalog, built in from the `Embedded` folder. It comes with a few ratings and viewings of the owner.
enum ExampleCatalog {
  /// Does nothing to a catalog that has ever held a record. Returns whether it loaded.
  static func load(into store: any CatalogStore) throws -> Bool {
    try store.writeAndWait(.alone, as: WriteContext(by: .owner, request: "marquee serve --example", intent: .import)) {
      work in
      guard try store.schema.resources.allSatisfy({ try work.store.value(of: .lastID($0)) == 0 }) else { return false }

      var options = try ImportOptions(for: store.schema, wording: Remedy.httpWording)
      // The films are read raw, so a director is only a text until the last file links the crews.
      for name in ["films.jsonl", "credits.csv", "crews.jsonl"] {
        options.isRaw = name == "films.jsonl"
        try load(name, options: options, in: work)
      }
      for resource in ["ratings", "viewings"] {
        try options.set("into", to: resource)
        try load("\(resource).csv", options: options, in: work)
      }
      return true
    }
  }

  private static func load(_ name: String, options: ImportOptions, in work: UnitOfWork) throws {
    _ = try Import(.file(ImportFile(bytes: Array((embeddedFiles[name] ?? "").utf8))), options: options).run(in: work)
  }
}
