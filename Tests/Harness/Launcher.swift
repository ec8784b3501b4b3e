import Foundation
import Testing

/// Commands that start `marquee` under unusual conditions. A test that needs one is skipped where it is not allowed.
enum Launcher {
  /// Makes the program process 1, as a container does.
  static let asProcessOne = ["unshare", "--pid", "--fork", "--kill-child"]
  /// Takes away root's right to ignore permissions.
  static let withoutPrivileges = geteuid() == 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : []
  static let withPrivateMounts = ["unshare", "--mount"]

  static func isAllowed(_ launcher: [String]) -> Bool {
    (try? Program(["sh", "-c", "\"$@\"", "launcher"] + launcher + ["true"]).status) == 0
  }
}

extension Program {
  /// The process that a launcher has forked.
  var child: pid_t? {
    let processes = ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
    return processes.first { process in
      let status = try? FileHandle(forReadingAtPath: "/proc/\(process)/status")?.readToEnd()
      return String(decoding: status ?? Data(), as: UTF8.self).contains("\nPPid:\t\(pid)\n")
    }
  }
}

extension TemporaryFolder {
  var hiddenNames: [String] { names.filter { $0.hasPrefix(".") } }

  func status(of name: String) -> stat {
    var status = stat()
    lstat(self[name], &status)
    return status
  }

  /// In octal, such as "600".
  func mode(of name: String) -> String { String(status(of: name).st_mode & 0o777, radix: 8) }

  /// Makes a stopped catalog that holds one film for each title.
  @discardableResult
  func makeCatalog(_ name: String, titles: [String] = ["Up"]) throws -> String {
    let rows = Array((["title"] + titles).joined(separator: "\n").utf8)
    try #require(try Program.marquee("import", "-", "--db", self[name], input: rows).status == 0)
    return self[name]
  }
}
