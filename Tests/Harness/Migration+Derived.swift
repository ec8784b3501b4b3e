import MarqueeModel

@testable import MarqueeSQL

extension Migration {
  /// Makes the tables that a declaration describes. The product's own migrations are frozen text instead.
  static func creating(_ declaration: SchemaDeclaration) -> Migration {
    Migration("create the catalog") { try SchemaChange(from: nil, to: Schema(declaration)).apply(on: $0) }
  }

  /// Adds and drops the built-in tables and columns in which two declarations differ.
  static func changing(_ old: SchemaDeclaration, to new: SchemaDeclaration) -> Migration {
    Migration("change the catalog") { connection in
      for statement in try SchemaChange(from: Schema(old), to: Schema(new)).statements(in: connection.dialect) {
        try connection.run(script: statement)
      }
    }
  }
}
