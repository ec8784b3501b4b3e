import CMarqueeLinux
import Foundation

/// How many cores the process can keep busy. Two event loops on one core would stall each other for a time slice.
package enum CoreCount {
  /// Foundation knows a cgroup v1 quota, but neither a v2 quota nor the cores that a process is pinned to.
  static var available: Int {
    let limits = [
      ProcessInfo.processInfo.activeProcessorCount, Int(marquee_allowed_core_count()),
      quota(membership: contents(of: "/proc/self/cgroup"), root: "/sys/fs/cgroup") ?? 0,
    ]
    return limits.filter { $0 > 0 }.min() ?? 1
  }

  /// The lowest cgroup v2 quota of a process's group and its ancestors, rounded up to whole cores.
  ///
  /// - Parameters:
  ///   - membership: The text of `/proc/PID/cgroup`.
  ///   - root: Where the groups are mounted.
  package static func quota(membership: String, root: String) -> Int? {
    guard let line = membership.split(separator: "\n").first(where: { $0.hasPrefix("0::") }) else { return nil }
    let names = line.dropFirst(3).split(separator: "/")
    // The group is outside the mounted tree, so none of the quotas there apply to it.
    guard !names.contains("..") else { return nil }
    return (0...names.count).compactMap { depth in
      cores(inLimit: contents(of: "\(root)/\(names.prefix(depth).joined(separator: "/"))/cpu.max"))
    }.min()
  }

  /// `cpu.max` holds a quota and a period, as in `150000 100000`. The quota `max` means no limit.
  private static func cores(inLimit text: String) -> Int? {
    let numbers = text.split(whereSeparator: \.isWhitespace).map { Int($0) ?? 0 }
    guard numbers.count == 2, numbers.allSatisfy({ $0 > 0 }) else { return nil }
    return (numbers[0] - 1) / numbers[1] + 1
  }

  /// Reads to the end, because the kernel's files report no size.
  private static func contents(of path: String) -> String {
    String(decoding: (try? FileHandle(forReadingAtPath: path)?.readToEnd()) ?? Data(), as: UTF8.self)
  }
}
