import Foundation
import MarqueeClient
import MarqueeOffline

/// An app with an offline copy, which the simulation and the benchmark can drive and kill.
///
///     marquee-test-device URL FILE viewings,lists films [LOG]
///
/// The arguments after the file are the whole and the referenced resources. Each line of input is a `Command`, and gets
/// one line of JSON. Only `sync` and `signIn` go on in the background, and their lines have `"isDone": true`. With a log,
/// live queries append to it the first tag of every viewing that they show, and the name of every list.
@main struct Device {
  struct Command: Decodable {
    let action: String
    var name: String?
    var password: String?
    var key: String?
    var method: String?
    var target: String?
    var body: [String: JSON]?
    var version: Int?
    var id: String?
  }

  let catalog: OfflineCatalog

  static func main() async throws {
    let words = CommandLine.arguments
    guard words.count >= 5, let url = URL(string: words[1]) else { throw URLError(.badURL) }
    let kept = [(words[3], true), (words[4], false)].flatMap { names, isWhole in
      names.split(separator: ",").map { KeptResource(name: String($0), isWhole: isWhole) }
    }
    let device = Device(
      catalog: try await OfflineCatalog(
        url: url, file: URL(fileURLWithPath: words[2]), keeping: kept, syncsAutomatically: false))
    if words.count > 5 {
      device.log(Viewing.query, to: words[5], as: "viewings") { $0.tags.first ?? "" }
      device.log(CatalogList.query, to: words[5], as: "lists") { $0.name }
    }
    for await line in inputLines() {
      let command: Command = try JSON.value(in: Data(line.utf8))
      if ["sync", "signIn"].contains(command.action) {
        Task { await device.answer(command, adding: ["isDone": .bool(true)]) }
      } else {
        await device.answer(command, adding: [:])
      }
    }
    await device.catalog.close()
  }

  private static func inputLines() -> AsyncStream<String> {
    AsyncStream { lines in
      Thread.detachNewThread {
        while let line = readLine() { lines.yield(line) }
        lines.finish()
      }
    }
  }

  private func answer(_ command: Command, adding members: [String: JSON]) async {
    var members = members
    do {
      members["value"] = try await run(command)
    } catch {
      members["error"] = .string("\(error)")
      members["kind"] = .string((error as? Problem)?.code.rawValue ?? "\(type(of: error))")
    }
    FileHandle.standardOutput.write(((try? JSON.data(of: members)) ?? Data()) + [0x0A])
  }

  private func run(_ command: Command) async throws -> JSON {
    switch command.action {
    case "signIn" where command.key != nil: try await catalog.signIn(key: command.key ?? "")
    case "signIn": try await catalog.signIn(name: command.name ?? "", password: command.password ?? "")
    case "sync": try await catalog.sync()
    case "get": return try await catalog.read(try CatalogRequest("GET", target: command.target ?? ""))
    case "save":
      let request = try CatalogRequest(
        command.method ?? "", target: command.target ?? "", body: command.body.map { JSONBody($0) },
        version: command.version)
      try await catalog.save(Write<Void>(request))
    case "state":
      let state = try await catalog.state()
      let refused = state.refused.map { write in
        [
          "id": write.id, "method": write.method, "path": write.path, "code": write.problem.code.rawValue,
          "body": String(decoding: write.body, as: UTF8.self),
        ]
      }
      return .object(["unsentCount": .integer(state.unsentCount), "refused": try JSON(encoding: refused)])
    case "retry", "discard":
      for write in try await catalog.state().refused where write.id == command.id {
        try await command.action == "retry" ? catalog.retry(write) : catalog.discard(write)
      }
    default: throw URLError(.unsupportedURL)
    }
    return .null
  }

  private func log<Record>(
    _ query: RecordQuery<Record>, to path: String, as name: String, _ mark: @escaping @Sendable (Record) -> String
  ) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, 0o600)
    Task {
      do {
        for try await records in catalog.live(query) {
          try FileHandle(fileDescriptor: descriptor).write(
            contentsOf: Data("\(name) \(records.map(mark).joined(separator: " "))\n".utf8))
        }
      } catch {
        FileHandle(fileDescriptor: descriptor).write(Data("failed \(error)\n".utf8))
      }
    }
  }
}
