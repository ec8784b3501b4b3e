import Foundation
import MarqueeBudgets
import MarqueeCrypto
import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// The steps that the account routes are made of.
extension Call {
  var address: String { api.options.access.subscriber(of: head, from: request.peer) }

  /// Runs `work` on a thread that may hash passwords, one at a time, and may read the database.
  func reply(hashing work: @escaping @Sendable () throws -> Reply) -> Reply {
    reply(in: api.passwords, of: "sign-ins", as: address) {
      let memory = Reservation(in: request.allowance.answerMemory)
      try memory.resize(to: Passwords.memoryBytes)
      defer { memory.release() }
      return try work()
    }
  }

  /// Hashes the password first, if there is one.
  func reply(hashingIfGiven password: String?, then next: @escaping @Sendable (_ hash: String?) -> Reply) -> Reply {
    password.map { password in reply(hashing: { next(try Passwords.hash(password)) }) } ?? next(nil)
  }

  /// Queues a write of accounts. When the answer is sent, this server already refuses every session that it has ended.
  func reply(mode: Write.Mode = .small, changingAccounts step: @escaping @Sendable (AccountService) throws -> Response)
    -> Reply
  {
    .deferred { finish in
      // The request may have waited for its password to be hashed.
      if role != nil, caller.revocation?.isCancelled == true { return finish(.ready(Caller.sessionEnded.response)) }
      api.store.write(mode, as: .housekeeping, { try step($0.accounts) }) { result in
        finish(
          .offloaded(.brief) { _ in
            do {
              var response = try result.get()
              response.headers.append("Cache-Control", "no-store")
              api.sessions.refresh()
              // Deleting an account removes its pictures.
              api.recentPictures.forgetAll()
              return .ready(response)
            } catch { return .ready(api.response(for: error)) }
          })
      }
    }
  }

  func readAccounts<Result>(_ body: (any CatalogReader) throws -> Result) throws -> Result {
    try read(as: .server, body)
  }

  /// Returns the account if the password is its own, and counts a failure otherwise. Call it from `reply(hashing:)`.
  func verify(_ password: String, of account: Account?, named name: String) throws -> Account? {
    try api.throttle.admitAttempt(on: name, from: address)
    if try Passwords.verify(password, against: account?.passwordHash) { return account }
    api.throttle.noteFailure(on: name, from: address)
    return nil
  }
}
