import Catalog
import CatalogAPI
import CatalogModel
import CatalogSQL
import CatalogTransfer
import FilmCatalog
import Foundation

extension Option {
  static let importLimit = Option("max-import", "SIZE", "The largest import, once decompressed (default 4GiB)")
    .alsoVariable
}

extension Command {
  static let `import` = Command(
    name: "import", operands: "FILE...", summary: "Import CSV, TSV, JSON, JSON Lines or an export",
    notes:
      "'-' is standard input. Each file is one transaction, and may be gzipped.\nThe fields, besides the catalog's own: \(importedFields).",
    options: [
      .database,
      Option("map", "COLUMN:FIELD", "What a column holds; 'COLUMN:' ignores it", isRepeatable: true),
      Option("set", "FIELD:VALUE", "A value for the rows that lack it", isRepeatable: true),
      Option("encoding", "NAME", "Such as gb18030, where it cannot be told"),
      Option("header-line", "N", "The number of the header's line"),
      Option("date-order", "dmy|mdy", "What comes first in 01/02/2003"),
      Option("rating-scale", "N", "The best possible rating in the file, such as 5"),
      Option("split", "COLUMN:,", "What separates a column's entries; 'COLUMN:' never splits", isRepeatable: true),
      Option("overwrite", nil, "Replace stored values that differ"),
      Option("strict", nil, "Fail on any warning"),
      Option("dry-run", nil, "Report what would happen, and store nothing"),
      Option("json", nil, "Print the report as JSON"),
      .importLimit,
    ]
  ) { arguments in
    let (isDryRun, printsJSON) = (try arguments.flag("dry-run"), try arguments.flag("json"))
    // A mistake in the options is found before a catalog is created for nothing.
    if !arguments.mayHaveOwnSchema { _ = try importOptions(arguments, for: FilmCatalog.schema) }
    let files = try arguments.operands.map { (name: $0 == "-" ? "standard input" : $0, handle: try openForReading($0)) }
    let store = try arguments.writableStore(isDryRun: isDryRun).store
    defer { store.close() }
    let options = try importOptions(arguments, for: store.schema)
    var report = ImportReport(for: store.schema)
    func printReport() throws { try Console.print(printsJSON ? report.json.text : report.summary(isDryRun: isDryRun)) }
    // A dry run is undone, so its files share a transaction in order to see each other.
    for (index, group) in (isDryRun ? [files] : files.map { [$0] }).enumerated() {
      do {
        let reports = try load(group, options: options, isDryRun: isDryRun, in: store)
        for (file, each) in zip(group, reports) { report.add(each, file: files.count > 1 ? file.name : nil) }
      } catch {
        if index > 0 { try printReport() }
        let unread = files.dropFirst(index + group.count).map(\.name).joined(separator: ", ")
        throw Failure(error.message + (unread.isEmpty ? "" : "\nThese were not read: \(unread)"))
      }
      if files.count > 1, !isDryRun { Console.log("stored \(group[0].name)") }
    }
    try printReport()
  }

  static let export = Command(
    name: "export", summary: "Write the whole catalog to standard output, as JSON Lines", options: [.database]
  ) { arguments in
    try arguments.withReadableStore { store in
      try store.read(within: ReadBudget(time: .none, extent: .scan)) { try Export.write(from: $0, to: Console.write) }
    }
  }

  private static var importedFields: String {
    ((try? ImportOptions.fieldNames(for: FilmCatalog.schema)) ?? []).joined(separator: ", ")
  }

  /// Imports files in one transaction.
  private static func load(
    _ files: [(name: String, handle: FileHandle)], options: ImportOptions, isDryRun: Bool, in store: SQLStore
  ) throws -> [ImportReport] {
    defer { ProgressBar.show("") }
    let imports = try files.map { name, handle in
      ProgressBar.show("reading \(name.suffix(60))")
      return (name, try blaming(name) { try Import(try ImportFile(handle), options: options) })
    }
    return try store.writeAndWait(.alone, isDryRun: isDryRun) { work in
      work.source = Changeset.Source(request: "marquee import \(imports.map(\.0).joined(separator: " "))")
      return try imports.map { name, file in
        var bar = ProgressBar(name: name, rows: file.rowCount)
        return try blaming(name) { try file.run(in: work) { bar.update(rows: $0) } }
      }
    }
  }

  private static func importOptions(_ arguments: Arguments, for schema: Schema) throws -> ImportOptions {
    var options = try ImportOptions(
      for: schema, sizeLimit: try arguments.size("max-import") ?? ImportOptions.defaultSizeLimit,
      isCommand: true, wording: Remedy.httpWording)
    options.overwrites = try arguments.flag("overwrite")
    options.isStrict = try arguments.flag("strict")
    for name in ImportOptions.valueNames {
      let flag = ImportOptions.flag(for: name)
      for value in arguments.texts(flag) {
        do { try options.set(name, to: value) } catch { throw UsageError(error.sentence(about: "--\(flag)")) }
      }
    }
    return options
  }

  /// `-` is standard input.
  static func openForReading(_ path: String) throws -> FileHandle {
    guard path != "-" else { return .standardInput }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Failure("cannot read \(path): \(Console.systemError)") }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT != S_IFDIR else {
      throw Failure("\(path) is a folder; name the files in it")
    }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  private static func blaming<Value>(_ name: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch {
      throw Failure("nothing was stored from \(name). \(error.message)")
    }
  }
}

extension ImportReport {
  fileprivate func summary(isDryRun: Bool) -> String {
    func amount(_ count: Int, in view: View) -> String? {
      count > 0 ? "\(count.grouped) \(count == 1 ? view.singular : view.name)" : nil
    }
    /// Records that a former name covers are counted under that name alone.
    func listed(_ counts: [String: Int]) -> String {
      schema.resources.flatMap { resource -> [String?] in
        let (all, earlier) = (counts[resource.name] ?? 0, counts[resource.recordedName] ?? 0)
        return [amount(earlier, in: resource.firstView), amount(all - earlier, in: resource.view)]
      }.compactMap { $0 }.joined(separator: ", ")
    }
    let links = schema.junctions.compactMap { junction -> String? in
      guard let count = linked[junction.reportName], count > 0, let relationship = junction.relationships.first else {
        return nil
      }
      return relationship.origin == .firstRelease
        ? amount(count, in: relationship.targetView) : "\(count.grouped) in \(junction.reportName)"
    }
    func counted(_ count: Int, _ noun: String) -> String {
      count == 0 ? "" : "\(count.grouped) \(noun)\(count == 1 ? "" : "s")"
    }
    let changes = [
      ("Created", listed(created)),
      ("Updated", listed(updated)),
      ("Linked", links.joined(separator: ", ")),
    ].filter { !$1.isEmpty }
    let notes = [
      (
        "Kept",
        conflicts > 0
          ? "\(counted(conflicts, "stored value")) that the file gives differently; --overwrite takes the file's"
          : ""
      ),
      ("Skipped", counted(skipped, "row")),
      ("Columns", columns.map { $0 == $1 ? $1 : "\($0) → \($1)" }.joined(separator: ", ")),
      ("Ignored", ignoredColumns.joined(separator: ", ")),
      (
        "Warnings",
        warningCount > 0
          ? warningCount.grouped + (warningCount > 10 ? ", of which --json lists the first \(Self.warningLimit)" : "")
          : ""
      ),
    ].filter { !$1.isEmpty }
    let heading = "\(isDryRun ? "Dry run: read" : "Read") \(rows.grouped) \(rows == 1 ? "row" : "rows")."
    let outcome = isDryRun ? " Nothing was stored." : changes.isEmpty ? " Nothing changed." : ""
    let lines =
      [heading + outcome, Command.table(changes + notes)] + warnings.prefix(10).map { "    \($0.sentence)" }
      + notices.prefix(20).map { "    Notice: \($0.sentence)" }
    return lines.joined(separator: "\n").withoutControls
  }
}
