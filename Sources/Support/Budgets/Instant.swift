import Glibc

/// A moment on a clock that never goes back.
///
/// The compiler does not know the size of `ContinuousClock.Instant`, so whatever holds one is copied through the
/// runtime. Every request holds several deadlines.
package struct Instant: Comparable, Sendable {
  private let sinceBoot: Duration

  package static var now: Instant {
    var time = timespec()
    clock_gettime(CLOCK_BOOTTIME, &time)
    return Instant(
      sinceBoot: Duration(attoseconds: Int128(time.tv_sec &* 1_000_000_000 &+ time.tv_nsec) &* 1_000_000_000))
  }

  package static func < (left: Instant, right: Instant) -> Bool {
    left.sinceBoot.attoseconds < right.sinceBoot.attoseconds
  }

  package static func + (instant: Instant, duration: Duration) -> Instant {
    Instant(sinceBoot: Duration(attoseconds: instant.sinceBoot.attoseconds + duration.attoseconds))
  }

  package static func - (left: Instant, right: Instant) -> Duration {
    Duration(attoseconds: left.sinceBoot.attoseconds - right.sinceBoot.attoseconds)
  }
}
