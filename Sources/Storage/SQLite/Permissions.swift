import Glibc

/// A file's mode, owner and group, to pass on to a file that copies or replaces it.
///
/// Failures are ignored: only root may give a file away, and some file systems have no permissions.
struct Permissions {
  private static let unchanged = uid_t.max

  private let original: stat

  init?(of path: String) {
    guard let status = Files.status(of: path) else { return nil }
    original = status
  }

  /// For a file that takes the original's place.
  func apply(to path: String) {
    chown(path, original.st_uid, Self.unchanged)
    setGroup(of: path, andMode: original.st_mode & 0o777)
  }

  /// For a copy. It stays its maker's, and others get no access that the original or the umask denies them.
  func restrict(_ path: String) {
    guard let copy = Files.status(of: path) else { return }
    setGroup(of: path, andMode: copy.st_mode & (original.st_mode | 0o700) & 0o777)
  }

  /// If the group cannot be kept, the file's own group gets only what everyone gets.
  private func setGroup(of path: String, andMode mode: mode_t) {
    let keepsGroup = chown(path, Self.unchanged, original.st_gid) == 0
    let everyone = mode & 0o007
    chmod(path, keepsGroup ? mode : mode & (0o707 | everyone << 3))
  }
}
