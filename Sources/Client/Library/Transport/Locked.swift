import Foundation

/// A value that several threads share. The standard library's `Mutex` needs macOS 15 or iOS 18.
///
/// It is unchecked because the compiler cannot see that the lock guards every access.
final class Locked<Value: Sendable>: @unchecked Sendable {
  private let lock = NSLock()
  private var value: Value

  init(_ value: Value) { self.value = value }

  func withLock<Result>(_ body: (inout Value) -> Result) -> Result { lock.withLock { body(&value) } }
}
