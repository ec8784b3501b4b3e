import MarqueeBudgets
import MarqueeHTTP
import MarqueeServices
import Synchronization

/// Carries the stamp of a request's read to the place where its answer is finished, and there fills the cache.
final class CacheFilling: Sendable {
  private let cache: AnswerCache
  private let key: AnswerCache.Key
  private let epoch: Int?
  private let stamp = Mutex<ReadStamp?>(nil)

  init(_ key: AnswerCache.Key, for api: API) {
    cache = api.answers
    self.key = key
    epoch = api.store.epoch
  }

  /// A stream is not kept. Neither is a single record, which costs about as much to read as to check.
  func stamping(_ read: Read) -> Read {
    guard case .answer(let isSlow, let extent, let answer) = read, extent != .oneRecord else { return read }
    cache.misses.add(1, ordering: .relaxed)
    return Read(isSlow: isSlow, extent: extent) { [self] reader in
      let (outcome, newStamp) = try reader.stamping { try answer(reader) }
      stamp.withLock { $0 = newStamp }
      return outcome
    }
  }

  func finish(with response: Response) {
    if let stamp = stamp.withLock({ $0 }) { cache.keep(response, for: key, stamp: stamp, epoch: epoch) }
  }
}

extension API {
  /// Sends a kept answer if it is still current. Unless the store knows of no commit since the last check, that takes
  /// one query.
  /// - Parameter readAgain: Makes the reply without the cache.
  func reply(
    to request: Request, with entry: AnswerCache.Entry, for key: AnswerCache.Key, tag: Int?,
    otherwise readAgain: @escaping @Sendable () -> Reply
  ) -> Reply {
    @Sendable func reply(isCurrent: Bool) -> Reply {
      guard isCurrent else {
        answers.removeEntry(for: key)
        return readAgain()
      }
      answers.hits.add(1, ordering: .relaxed)
      var response = entry.response
      response.omitBody(ifKnownTo: request.head)
      return .ready(finish(response, answering: request.head, tag: tag))
    }
    if store.epoch == entry.checkedInEpoch.load(ordering: .relaxed) { return reply(isCurrent: true) }
    if store.readsAreLocal { return reply(isCurrent: isCurrent(entry)) }
    return .offloaded(.brief) { [self] _ in reply(isCurrent: isCurrent(entry)) }
  }

  /// If the check fails, the ordinary read that follows reports why.
  private func isCurrent(_ entry: AnswerCache.Entry) -> Bool {
    let epoch = store.epoch
    let budget = ReadBudget(time: TimeLimit(.read, until: .now + .seconds(1)), extent: .oneRecord)
    guard (try? store.read(as: .server, within: budget) { try $0.isCurrent(entry.stamp) }) == true else { return false }
    if let epoch { entry.checkedInEpoch.store(epoch, ordering: .relaxed) }
    return true
  }
}
