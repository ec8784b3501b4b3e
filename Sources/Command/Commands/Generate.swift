import MarqueeFilms
import MarqueeGenerator
import MarqueeModel

extension Command {
  static let generate = Command(
    name: "generate", operands: "swift", summary: "Print the catalog's records as Swift types for MarqueeClient",
    notes: "With --db :memory: it prints those of the built-in resources.", options: [.database]
  ) { arguments in
    guard arguments.operands == ["swift"] else { throw UsageError("the only language that it generates is 'swift'") }
    guard arguments.databaseName != ":memory:" else {
      return try Console.write(Array(SwiftSource(for: FilmCatalog.schema).text.utf8))
    }
    try arguments.withReadableStore { store in
      let schema = try store.read(as: .owner, within: .unlimited) { $0.schema }
      try Console.write(Array(SwiftSource(for: schema).text.utf8))
    }
  }
}
