import MarqueeBudgets
import MarqueeHTTP
import MarqueeModel
import MarqueeServices
import Synchronization

/// Keeps finished answers, as they are sent. Each has the `ReadStamp` of the snapshot that it was read from, and is sent
/// again only while that is current.
///
/// Answers are kept for each `Viewer` apart, so none can reach a caller who would get another. And the speed of an answer
/// does not show one user what another has searched for.
final class AnswerCache: Sendable {
  /// Everything about a request that decides its answer.
  struct Key: Hashable {
    private let viewer: Viewer
    /// The target and the headers that choose a form. They are bytes because Swift takes some unlike strings as equal.
    private let text: [UInt8]

    /// Returns `nil` for a request that must bypass the cache.
    init?(_ request: Request, for viewer: Viewer) {
      let head = request.head
      guard request.body.isEmpty, !head.headers.has("no-cache", in: "Cache-Control"),
        head.headers["If-Match"] == nil
      else { return nil }
      var text: [UInt8] = []
      text.reserveCapacity(200)
      for part in [head.path, head.query, head.headers["Accept"] ?? "", head.headers["Accept-Encoding"] ?? ""] {
        text.append(contentsOf: part.utf8)
        text.append(0)
      }
      self.viewer = viewer
      self.text = text
    }

    var size: Int { text.capacity }

    func hash(into hasher: inout Hasher) {
      text.withUnsafeBytes { hasher.combine(bytes: $0) }
      hasher.combine(viewer.userID ?? 0)
    }
  }

  final class Entry: Sendable {
    let response: Response
    let stamp: ReadStamp
    /// The store's `epoch` when the stamp was last found current.
    let checkedInEpoch: Atomic<Int>
    fileprivate let expiry: Instant
    fileprivate let size: Int

    fileprivate init(_ response: Response, stamp: ReadStamp, epoch: Int?, expiry: Instant, size: Int) {
      self.response = response
      self.stamp = stamp
      checkedInEpoch = Atomic(epoch ?? -1)
      self.expiry = expiry
      self.size = size
    }
  }

  /// What an entry takes besides its key, its body and its headers' values.
  private static let overhead = 1200

  private let largestEntry: Int
  private let lifetime: Duration
  private let entries: Mutex<BoundedCache<Key, Entry>>
  let hits = Atomic(0)
  let misses = Atomic(0)

  init(_ limits: AnswerCacheLimits) {
    largestEntry = limits.bytes / 64
    lifetime = limits.lifetime
    entries = Mutex(BoundedCache(generationSize: limits.bytes / 2) { $0.size })
  }

  var size: Int { entries.withLock { $0.size } }

  func entry(for key: Key) -> Entry? {
    guard let entry = entries.withLock({ $0.value(for: key) }), .now < entry.expiry else { return nil }
    return entry
  }

  /// - Parameter epoch: The store's epoch from before the read began.
  func keep(_ response: Response, for key: Key, stamp: ReadStamp, epoch: Int?) {
    guard response.status == .ok, let body = response.bytes else { return }
    let headerSize = response.headers.fields.reduce(0) { $0 + $1.value.utf8.count }
    let size = key.size + body.count + headerSize + 48 * stamp.tables.count + Self.overhead
    guard size <= largestEntry else { return }
    var response = response
    response.body = .bytes(body.copy())
    let entry = Entry(response, stamp: stamp, epoch: epoch, expiry: .now + lifetime, size: size)
    entries.withLock { $0.set(entry, for: key) }
  }

  func removeEntry(for key: Key) { entries.withLock { $0.removeValue(for: key) } }
}

package struct AnswerCacheLimits: Sendable {
  /// For all answers together. One answer may take a sixty-fourth of this.
  package var bytes = 32 << 20
  /// How long an answer is kept at most. A program that writes to the database directly leaves no marks, and similar
  /// films depend on the year.
  package var lifetime = Duration.seconds(60)
}
