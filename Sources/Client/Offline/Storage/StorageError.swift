import Foundation

/// The copy on the device could not be read or written.
///
///     catch let error as StorageError where error.reason == .diskFull { show(error.description) }
public struct StorageError: LocalizedError, Hashable, CustomStringConvertible {
  public enum Reason: Hashable, Sendable {
    case diskFull
    /// The file is not a database, or a part of it has been overwritten.
    case damaged
    /// A later version of the library has written the file.
    case newerFormat
    /// Another process, or another object in this one, is writing to the file.
    case inUse
    /// The file cannot be opened, read or written.
    case inaccessible
    /// What was to be stored is not valid JSON, or does not fit the copy's schema.
    case malformed
    case other
  }

  public let reason: Reason
  /// The cause and the remedy, in words.
  public let description: String

  public var errorDescription: String? { description }

  init(_ reason: Reason, _ description: String) {
    self.reason = reason
    self.description = description
  }

  /// - Parameter cause: Worded to follow a colon.
  static func malformed(_ cause: String) -> StorageError {
    StorageError(
      .malformed,
      "The copy cannot store this data: \(cause). Check that the URL leads to a Marquee server, and update the app.")
  }
}
