import Foundation
import MarqueeClient
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@testable import MarqueeOffline

extension CopyTables {
  private static let emptyCatalog = Result { try TestCatalog() }

  /// Tables in memory for some resources of the film catalog.
  static func empty(resources: [String], referenced: [String] = []) throws -> CopyTables {
    let description = try emptyCatalog.get().store.read(as: .owner, within: .unlimited) { store in
      try CopyDescription(
        resources: resources.map(store.schema.existingResource),
        referenced: referenced.map(store.schema.existingResource), in: store)
    }
    let schema: CopySchema = try JSON.value(in: Data(description.json.bytes))
    let tables = CopyTables(try Database(path: ":memory:"), schema: schema, generation: 1)
    try tables.create()
    return tables
  }
}
