import Foundation
import MarqueeHTTPServer
import Testing

@Suite struct CoreCountTests {
  /// Stands in for /sys/fs/cgroup.
  let root = TemporaryFolder()

  private func setLimit(_ text: String, of group: String = "") throws {
    try FileManager.default.createDirectory(atPath: root[group], withIntermediateDirectories: true)
    root.write("\(group)/cpu.max", "\(text)\n".utf8)
  }

  @Test(arguments: [
    ("200000 100000", 2), ("150000 100000", 2), ("1000 100000", 1), ("max 100000", nil), ("100000 0", nil), ("", nil),
  ])
  func `a quota is rounded up to whole cores`(limit: String, cores: Int?) throws {
    try setLimit(limit)
    #expect(CoreCount.quota(membership: "0::/\n", root: root.path) == cores)
  }

  @Test func `the lowest quota of a group and its ancestors applies`() throws {
    try setLimit("800000 100000")
    try setLimit("300000 100000", of: "a")
    try setLimit("max 100000", of: "a/b")
    try setLimit("100000 100000", of: "other")
    #expect(CoreCount.quota(membership: "1:cpu:/other\n0::/a/b\n", root: root.path) == 3)
  }

  @Test(arguments: ["1:cpu:/\n", "0::/../outside\n", ""])
  func `a process outside the mounted groups has no quota`(membership: String) throws {
    try setLimit("100000 100000")
    #expect(CoreCount.quota(membership: membership, root: root.path) == nil)
  }

  @Test(.enabled(if: Launcher.isAllowed(Launcher.withPrivateMounts), "needs the right to make a mount namespace"))
  func `a server with a quota of one core runs one event loop`() throws {
    try setLimit("100000 100000")
    let script = "mount --bind \"$0\" /sys/fs/cgroup && exec \"$@\""
    let server = try Program(
      Launcher.withPrivateMounts + ["sh", "-c", script, root.path]
        + [Environment.binary, "serve", "--port", "0", "--db", root["c.db"]])
    try #require(eventually { server.output.contains("listening") || !server.isRunning })
    let descriptors = "/proc/\(server.pid)/fd"
    let pollers = try FileManager.default.contentsOfDirectory(atPath: descriptors).filter {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: "\(descriptors)/\($0)")) == "anon_inode:[eventpoll]"
    }
    // Each loop has an epoll descriptor.
    #expect(pollers.count == 1)
  }
}
