import Foundation
import MarqueeClient

/// One round of syncing: push every unsent write, and then pull.
extension OfflineCatalog {
  private static let writesInPush = 1000
  /// Many proxies refuse a body of over 1 MiB.
  private static let bytesInPush = 900_000
  /// The server keeps a client's results within the user's quota, so the device takes a new client after this many.
  private static let writesOfClient = 5000
  /// An import or a change of the schema during a download makes it start again.
  private static let downloadAttempts = 10

  private struct PushAnswer: Decodable {
    struct Result: Decodable {
      let id: String
      let status: Int
      let recordId: Int?
      let problem: JSON?
    }

    let results: [Result]
    let lastWrite: String?
  }

  private struct ServerSchema: Decodable {
    struct Resource: Decodable {
      struct Relationship: Decodable { let to: String }

      let relationships: [String: Relationship]
    }

    let resources: [String: Resource]
  }

  /// Sends the unsent writes, and brings the copy up to date. It returns once both are done. A write that the server
  /// refuses is no failure: `state()` lists it.
  ///
  /// It throws a `URLError` if the server cannot be reached, and `unauthorized` if nobody is signed in.
  public func sync() async throws {
    try await inTurn { catalog, client in
      do {
        try await catalog.push(with: client)
      } catch let problem as Problem where problem.status != 401 {
        // A server that takes no writes, as with a full disk, still has news.
        try await catalog.pull(with: client)
        throw problem
      }
      try await catalog.pull(with: client)
      // The pull may have shown that a restore took some writes back, and the app may have saved more meanwhile.
      if try catalog.file.outbox.count(.unsent) > 0 {
        try await catalog.push(with: client)
        try await catalog.pull(with: client)
      }
      try await catalog.retireFullClient(with: client)
    }
    backingOff?.cancel()
  }

  /// Runs work with the server once all earlier work has ended, and keeps the state up to date. Signing in or out
  /// cancels the work, so it must check for that after each request, before it stores anything.
  func inTurn(_ work: @escaping @Sendable (isolated OfflineCatalog, Client) async throws -> Void) async throws {
    let (id, earlier) = (UUID(), Array(turns.values))
    let turn = Task {
      for other in earlier { _ = await other.result }
      try Task.checkCancellation()
      guard let account = try file.value(of: .account) else { throw Problem.signedOut }
      connection = .syncing
      do {
        try await work(self, server.using(key: account.token))
        connection = .idle
      } catch {
        connection = Task.isCancelled ? .idle : SyncState.Connection(after: error)
        throw error
      }
    }
    turns[id] = turn
    defer { turns[id] = nil }
    try await withTaskCancellationHandler {
      try await turn.value
    } onCancel: {
      turn.cancel()
    }
  }

  // MARK: Pushing

  func push(with client: Client) async throws {
    var limit = Self.writesInPush
    while case let writes = try file.outbox.nextUnsent(limit: limit, byteLimit: Self.bytesInPush), !writes.isEmpty {
      let identity = try file.changeIdentity { $0.pushedCount = max($0.pushedCount, 1) }
      let body = JSONBody(["client": identity.clientID, "writes": writes.map(\.pushed)])
      do {
        let answer: PushAnswer = try await client.read(CatalogRequest("POST", "/v1/sync", body: body))
        try Task.checkCancellation()
        try store(answer, to: writes)
      } catch let problem as Problem where problem.code == .clientRetired {
        try refuse {
          try file.outbox.refuseAllUnsent(because: problem)
          try file.changeIdentity { $0.takeNewClient() }
        }
      } catch let problem as Problem
        where problem.status == 413 || [.malformedJson, .invalidBody].contains(problem.code)
      {
        // No write has been applied. Smaller pushes find the one that is at fault.
        guard writes.count == 1 else {
          limit = writes.count / 2
          continue
        }
        try refuse { try file.outbox.noteRefused(writes[0].id, because: problem) }
      }
    }
  }

  private func store(_ answer: PushAnswer, to writes: [PendingWrite]) throws {
    guard !answer.results.isEmpty, writes.map(\.id).starts(with: answer.results.map(\.id)) else {
      throw StorageError.malformed("the results are not those of the writes that were pushed")
    }
    let hasRefusals = answer.results.contains { $0.problem != nil }
    try file.database.transaction {
      for result in answer.results {
        if let problem = result.problem {
          try file.outbox.noteRefused(result.id, because: Problem(status: result.status, answer: problem))
        } else {
          try file.outbox.noteApplied(result.id, recordID: result.recordId)
        }
      }
      try file.changeIdentity { identity in
        identity.lastWrite = answer.lastWrite
        identity.pushedCount += answer.results.count
      }
      if hasRefusals { try file.rebase() }
    }
    announce(recordsChanged: hasRefusals)
  }

  /// Refuses writes for which the server has given no result.
  private func refuse(_ marking: () throws -> Void) throws {
    try Task.checkCancellation()
    try file.database.transaction {
      try marking()
      try file.rebase()
    }
    announce(recordsChanged: true)
  }

  private func retireFullClient(with client: Client) async throws {
    guard var identity = try file.value(of: .identity) else { return }
    if identity.pushedCount > Self.writesOfClient, try file.outbox.count(.unsent) + file.outbox.count(.applied) == 0 {
      identity = try file.changeIdentity { identity in
        identity.retiredIDs.append(identity.clientID)
        identity.takeNewClient()
      }
    }
    for id in identity.retiredIDs {
      _ = try await client.send(CatalogRequest("DELETE", "/v1/sync/clients/\(id)"))
      try Task.checkCancellation()
      try file.changeIdentity { $0.retiredIDs.removeAll { $0 == id } }
    }
  }

  // MARK: Pulling

  /// - Parameter onlyFirstPage: Stops after one page, which is enough to learn the schema.
  func pull(with client: Client, onlyFirstPage: Bool = false) async throws {
    for _ in 1..<Self.downloadAttempts {
      do {
        return try await pullPages(with: client, onlyFirstPage: onlyFirstPage)
      } catch let problem as Problem where [.changesExpired, .invalidParameter].contains(problem.code) {
        // A parameter becomes invalid when a kept resource is removed, renamed or hidden.
        try Task.checkCancellation()
        try file.expirePosition()
      }
    }
    try await pullPages(with: client, onlyFirstPage: onlyFirstPage)
  }

  private func pullPages(with client: Client, onlyFirstPage: Bool) async throws {
    let generation = try file.generationToPull(for: wish)
    let query = if let generation { generation.query } else { try await query(with: client) }
    try Task.checkCancellation()
    let clientID = try file.value(of: .account)?.user == nil ? nil : try file.value(of: .identity)?.clientID
    // It is detached so that the next page arrives while this actor stores the last one.
    func fetch(from position: String?) throws -> Task<(page: CopyPage, source: Data), any Error> {
      var request = try CatalogRequest("GET", target: "/v1/sync?" + query)
      request.parameters = request.parameters + ["omitUnset": "true", "client": clientID, "position": position]
      return Task.detached { [request] in
        let source = try await client.answer(to: request)
        return (try CopyPage(source), source)
      }
    }
    var next: Task? = try fetch(from: generation?.position)
    defer { next?.cancel() }
    while let fetching = next {
      let (page, source) = try await withTaskCancellationHandler {
        try await fetching.value
      } onCancel: {
        fetching.cancel()
      }
      try Task.checkCancellation()
      next = page.more && !onlyFirstPage ? try fetch(from: page.position) : nil
      try file.store(page, source: source, for: wish, query: query)
      if !page.more || page.schema != nil { announce(recordsChanged: true) }
    }
  }

  /// Asks for those of the app's resources that the user has on this server, so that one which is gone stops no other.
  private func query(with client: Client) async throws -> String {
    let known = (try await client.read(CatalogRequest("GET", "/v1/schema")) as ServerSchema).resources
    let whole = wish.resources.filter { $0.isWhole && known[$0.name] != nil }.map(\.name)
    let targets = Set(whole.flatMap { known[$0]?.relationships.values.map(\.to) ?? [] })
    let referenced = wish.resources.filter { !$0.isWhole && targets.contains($0.name) }.map(\.name)
    guard !whole.isEmpty else {
      try Task.checkCancellation()
      try file.dropCopy()
      announce(recordsChanged: true)
      throw Problem(
        code: .notFound, status: 404,
        description:
          "This user sees none of the resources that the app keeps with .all. Check the schema, and its visibility.")
    }
    let parameters: Parameters = [
      "resources": whole.joined(separator: ","),
      "referenced": referenced.isEmpty ? nil : referenced.joined(separator: ","),
    ]
    return parameters.encoded
  }
}

extension DeviceFile.Identity {
  fileprivate mutating func takeNewClient() {
    clientID = UUID().uuidString
    pushedCount = 0
    lastWrite = nil
  }
}

extension SyncState.Connection {
  init(after error: any Error) {
    if Problem.Code.unauthorized ~= error {
      self = .signedOut
    } else {
      self = Client.mayPass(error) ? .offline : .failed(error.localizedDescription)
    }
  }
}

extension Problem {
  static let signedOut = Problem(
    code: .unauthorized, status: 401, description: "Nobody is signed in. Call signIn first.")
}
