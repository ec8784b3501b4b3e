import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// Import, export and backup.
enum TransferRoutes {
  static let importPath = "/v1/import"

  static func all(for schema: Schema) -> [Route] { [importFile(into: schema), export, backup] }

  private static func importFile(into schema: Schema) -> Route {
    .custom(.post, importPath, role: .admin, .importFile(into: schema)) { call, api in
      var options = try options(from: &call.parameters, for: schema, server: api.options)
      // Any number of imports may wait for the writer, so what each keeps meanwhile counts against the server's budget.
      let memory = Reservation(in: call.request.allowance.answerMemory)
      options.reserveMemory = { try memory.resize(to: $0) }
      let fileName = "\(schema.importRules.resource).csv"
      let example = "curl --data-binary @\(fileName) http://\(call.head.headers["Host"] ?? "HOST")\(importPath)"
      guard call.head.headers.mediaTypes("Content-Type").first?.hasPrefix("multipart/") != true else {
        throw Problem(.unsupportedMediaType, "Send the file itself as the body, not a form: \(example)")
      }
      guard let spool = call.request.spool else {
        throw Problem(.invalidImport, "The body is empty. Send the file as the body: \(example)")
      }
      // One row can take over 100 MiB while it is read, so files are surveyed one at a time.
      return .offloaded(.heavy) { [call, options] _ in
        do {
          var call = call
          let guards = try WriteGuards(&call)
          try call.takeBody()
          try call.finish()
          let file = try Import(.file(try ImportFile(spool)), options: options)
          let step: WriteStep = { work in
            var report = try file.run(in: work, isDryRun: guards.isDryRun)
            if guards.isDryRun { report.changesets = [] }
            return Outcome(.value(report.json))
          }
          return api.reply(writing: step, guards: guards, for: call, mode: .alone, intent: .import)
        } catch {
          return .ready(api.response(for: error))
        }
      }
    }
  }

  private static func options(from parameters: inout Parameters, for schema: Schema, server: APIOptions) throws
    -> ImportOptions
  {
    var options = try ImportOptions(for: schema, sizeLimit: server.importLimit, wording: Remedy.httpWording)
    options.temporaryFolder = server.temporaryFolder
    (options.keeps, options.isRaw) = (parameters.flag("keep"), parameters.flag("raw"))
    options.overwrites = parameters.flag("overwrite")
    options.isStrict = parameters.flag("strict")
    for name in ImportOptions.valueNames {
      for value in ImportOptions.repeatableNames.contains(name)
        ? parameters.values(name) : parameters.text(name).map({ [$0] }) ?? []
      {
        parameters.checking(name) { () throws(InvalidValue) in try options.set(name, to: value) }
      }
    }
    return options
  }

  private static var export: Route {
    .custom(.get, "/v1/export", role: .admin, .export) { call, api in
      try call.finish()
      let download = Download(type: Download.linesType, fileName: "marquee.jsonl", isWholeCatalog: true)
      return api.reply(reading: .stream(download) { try Export.write(from: $0, to: $1.write) }, for: call)
    }
  }

  private static var backup: Route {
    .custom(.get, "/v1/backup", role: .admin, .backup) { call, api in
      try call.finish()
      guard let backUp = api.options.backUp else {
        throw Problem(.notFound, "Only a SQLite catalog is backed up as a file. Use /v1/export, or pg_dump.")
      }
      let download = Download(type: "application/vnd.sqlite3", fileName: "marquee.db", isWholeCatalog: true)
      return api.reply(streaming: download, for: call) { stream in
        let file = try backUp()
        while let piece = try file.read(upToCount: 1 << 16), !piece.isEmpty { try stream.write(Array(piece)) }
      }
    }
  }
}
