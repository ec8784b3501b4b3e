import Foundation
import MarqueeAPI
import MarqueeModel

extension Command {
  static let key = Command(
    name: "key", operands: "NAME", summary: "Make an API key",
    notes:
      """
      The key is printed once; the file holds only its hash. To revoke a key, delete its line.
      A running server reads the file again when you send it SIGHUP.
      """,
    options: [
      Option("role", "ROLE", "read, write or admin"),
      Option("keys", "FILE", "The file to add it to, which is created if need be").alsoVariable,
    ]
  ) { arguments in
    let name = arguments.operands[0]
    guard APIKey.isValid(name: name) else { throw UsageError("a key's name is up to 64 letters, digits and . _ @ -") }
    guard
      let role = try arguments.value(
        "role", expecting: "read, write or admin", { text in Role.ofKeys.first { $0.rawValue == text } }),
      let path = arguments.text("keys")
    else {
      throw UsageError("give --role and --keys, as in 'marquee key \(name) --role write --keys marquee.keys'")
    }
    let secret = try APIKey.makeSecret()
    try KeysFile(path: path).add(try APIKey(name: name, role: role, secret: secret))
    try Console.print(secret)
    Console.log("added the \(role.rawValue) key '\(name)' to \(path); it cannot be shown again")
  }
}

struct KeysFile {
  let path: String

  func read() throws -> [APIKey] { try keys(in: try text()) }

  func add(_ key: APIKey) throws {
    let descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw Failure("cannot write \(path): \(Console.systemError)") }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    let text = try text()
    guard try !keys(in: text).contains(where: { $0.name == key.name }) else {
      throw Failure("\(path) has a key named '\(key.name)' already; delete its line, or choose another name")
    }
    try file.write(contentsOf: Data(((text.utf8.last ?? 0x0A == 0x0A ? "" : "\n") + key.line).utf8))
    try file.synchronize()
  }

  private func text() throws -> String {
    guard let data = FileManager.default.contents(atPath: path) else {
      guard FileManager.default.fileExists(atPath: path) else {
        throw Failure("there is no keys file at \(path); 'marquee key' makes one")
      }
      throw Failure("cannot read \(path); it must be a file that the user who runs marquee has permission to read")
    }
    return String(decoding: data, as: UTF8.self)
  }

  private func keys(in text: String) throws -> [APIKey] {
    do { return try APIKey.list(from: text) } catch { throw Failure("\(path): \(error)") }
  }
}
