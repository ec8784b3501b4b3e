import Foundation

extension FileHandle {
  /// What the name of such a file starts with, for the moment that it has one.
  package static let namelessPrefix = ".marquee-nameless-"

  /// Makes a temporary file that has no name, so its space is freed however the process ends.
  package static func nameless(in folder: String) throws -> FileHandle {
    var path = Array("\(folder)/\(namelessPrefix)XXXXXX".utf8CString)
    let descriptor = mkstemp(&path)
    guard descriptor >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    unlink(path)
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }
}
