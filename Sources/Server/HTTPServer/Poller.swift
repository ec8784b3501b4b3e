import CMarqueeLinux
import Glibc

/// Waits for descriptors to become ready. The only file that knows epoll.
///
/// Unchecked because `events` belongs to the one thread that calls `wait`; `wake` may be called from any.
final class Poller: @unchecked Sendable {
  struct Readiness: OptionSet {
    let rawValue: UInt32
    static var readable: Readiness { Readiness(rawValue: EPOLLIN.rawValue) }
    static var writable: Readiness { Readiness(rawValue: EPOLLOUT.rawValue) }
    /// Reported whether or not it was asked for.
    static var broken: Readiness { Readiness(rawValue: EPOLLERR.rawValue | EPOLLHUP.rawValue) }
  }

  private static let batchSize = 256

  private let descriptor = epoll_create1(Int32(EPOLL_CLOEXEC))
  private let wakeDescriptor = eventfd(0, Int32(EFD_NONBLOCK | EFD_CLOEXEC))
  private let events = UnsafeMutablePointer<epoll_event>.allocate(capacity: batchSize)

  init() throws(SocketError) {
    guard descriptor >= 0, wakeDescriptor >= 0, add(wakeDescriptor) else { throw SocketError("start an event loop") }
  }

  deinit {
    close(wakeDescriptor)
    close(descriptor)
    events.deallocate()
  }

  /// Starts to watch for input. Closing the descriptor ends the watch.
  func add(_ watched: Int32) -> Bool { control(EPOLL_CTL_ADD, watched, .readable) }

  func watch(_ watched: Int32, for interest: Readiness) { _ = control(EPOLL_CTL_MOD, watched, interest) }

  func wake() { eventfd_write(wakeDescriptor, 1) }

  /// Waits, and returns how many events `event(at:)` now holds.
  func wait(milliseconds: Int32) -> Int {
    max(0, Int(epoll_wait(descriptor, events, Int32(Self.batchSize), milliseconds)))
  }

  /// `nil` for a wake-up.
  func event(at index: Int) -> (descriptor: Int32, readiness: Readiness)? {
    guard events[index].data.fd == wakeDescriptor else {
      return (events[index].data.fd, Readiness(rawValue: events[index].events))
    }
    var count: eventfd_t = 0
    eventfd_read(wakeDescriptor, &count)
    return nil
  }

  private func control(_ operation: Int32, _ watched: Int32, _ interest: Readiness) -> Bool {
    var event = epoll_event(events: interest.rawValue, data: epoll_data_t(fd: watched))
    return epoll_ctl(descriptor, operation, watched, &event) == 0
  }
}
