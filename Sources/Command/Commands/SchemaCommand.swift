import Foundation
import MarqueeBudgets
import MarqueeJSON
import MarqueeModel
import MarqueeServices

extension Command {
  static let schema = Command(
    name: "schema", operands: "[FILE]", summary: "Print the catalog's own schema, or make it match a file",
    notes: "'-' is standard input. Own parts that the file leaves out are removed. The change is one transaction.",
    options: [
      .database, Option("dry-run", nil, "Show the steps, and change nothing"),
      Option("discard", nil, "Allow the removal of parts that hold data"),
      Option("json", nil, "Print the steps as JSON"),
    ]
  ) { arguments in
    let isDryRun = try arguments.flag("dry-run")
    let mayDiscard = try arguments.flag("discard")
    let printsJSON = try arguments.flag("json")
    guard let path = arguments.operands.first else {
      guard !isDryRun, !mayDiscard else { throw UsageError("--dry-run and --discard need the FILE to apply") }
      return try printSchema(arguments)
    }
    let document = try readDocument(at: path)
    let store = try arguments.writableStore(isDryRun: isDryRun).store
    defer { store.close() }
    do {
      let context = WriteContext(by: .owner, request: "marquee schema \(path)")
      let report = try store.writeAndWait(.alone, as: context, isDryRun: isDryRun) { work in
        try work.schemas.apply(document, isPatch: false, mayDiscard: mayDiscard)
      }
      try Console.print(printsJSON ? report.json.text : report.summary(isDryRun: isDryRun))
    } catch let error as CatalogError where !error.faults.isEmpty {
      throw Failure((["nothing was changed:"] + error.faults.map(\.line)).joined(separator: "\n  ").withoutControls)
    }
  }

  private static func printSchema(_ arguments: Arguments) throws {
    try arguments.withReadableStore { store in
      let own = try store.read(as: .owner, within: .unlimited) { try SchemaDescription(reading: $0).own }
      try Console.write(
        try JSONWriter.indenting(Bytes(own.json(as: .declared).bytes + [0x0A]), budget: .unlimited).array)
    }
  }

  private static func readDocument(at path: String) throws -> JSONValue {
    // The whole schema may be sent back, and an editor may have indented it.
    let limit = 8 * OwnSchema.byteLimit
    let bytes = Array(try openForReading(path).read(upToCount: limit + 1) ?? Data())
    guard bytes.count <= limit else { throw Failure("\(path) is over the limit of \(limit >> 20) MiB for a schema") }
    do {
      return try JSONParser.parse(bytes)
    } catch {
      throw Failure("\(path) is not valid JSON: \(error); correct it there, and save it as UTF-8".withoutControls)
    }
  }
}

extension Fault {
  fileprivate var line: String {
    let text = message(wording: Remedy.commandWording)
    guard case .pointer(let pointer) = place, pointer != .root else { return text }
    return "\(pointer.text.prefix(200)): \(text)"
  }
}

extension SchemaService.Report {
  fileprivate func summary(isDryRun: Bool) -> String {
    guard !steps.isEmpty else { return "The schema is as the file says already, at version \(version)." }
    let rows = steps.map { step in
      (
        step.action.rawValue,
        step.path.text
          + (step.records == 0 ? "" : " (\(step.records.grouped) \(step.records == 1 ? "record" : "records"))")
      )
    }
    let ending = isDryRun ? "Dry run: nothing was changed." : "The schema is now at version \(version)."
    return "\(Command.table(rows))\n\(ending)"
  }
}
