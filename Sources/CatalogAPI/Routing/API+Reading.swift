import Catalog
import HTTP

extension API {
  /// What a read may take of an event loop. Most need a hundredth of it.
  private static let loopTime = Duration.microseconds(2500)
  private static let loopRecords = 600

  /// Tries the read on the loop, and starts it again on a worker if it turns out to be slow.
  func reply(reading read: Read, for head: RequestHead) -> Reply {
    switch read {
    case .stream(let download, let write):
      return reply(streaming: download, for: head) { [store] stream in
        try store.read(within: ReadBudget(deadline: stream.deadline, extent: .scan)) { try write($0, stream) }
      }
    case .answer(let isSlow, let extent, let answer):
      let start = ContinuousClock.now
      if store.readsAreLocal, !isSlow {
        do {
          let budget = ReadBudget(deadline: start + min(Self.loopTime, options.readTimeout), records: Self.loopRecords)
          return .ready(try store.read(within: budget, answer))
        } catch {
          guard (error as? CatalogError)?.kind == .readTimedOut else { return .ready(response(for: error)) }
        }
      }
      return .offloaded { [self] in
        do {
          return .ready(
            try store.read(within: ReadBudget(deadline: start + options.readTimeout, extent: extent)) { reader in
              try reader.expect(records: 0)
              return try answer(reader)
            })
        } catch {
          return .ready(response(for: error))
        }
      }
    }
  }
}
