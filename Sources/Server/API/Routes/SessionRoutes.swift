import MarqueeCrypto
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/sessions`: signing in and out.
enum SessionRoutes {
  private static let path = "/v1/sessions"

  private enum Credentials {
    case name(String, password: String)
    case invitation(String, newPassword: String)
  }

  @RouteList static var all: [Route] {
    Route(.post, path, access: .anyone, takesPassword: true) {
      let session = JSONValue.shape(["token": .anyText, "expiresAt": .time, "user": .schema("Account")])
      return .custom(
        id: "signIn", tag: "accounts", summary: "Sign in",
        description:
          "With `invitation` in place of `name`, it first sets the password. Send the token as a key is sent.",
        takes: .all(credentials, .call), answers: [Answer(.created, "The new session.", .json(session))]
      ) { credentials, call in
        switch credentials {
        case .name(let name, let password): try signIn(name, password: password, for: call)
        case .invitation(let token, let password): try accept(try Token(token), newPassword: password, for: call)
        }
      }
    }
    Route(.get, path, access: .role(.read)) {
      .readOfAccounts(
        id: "listSessions", summary: "List your sessions", takes: .call,
        answers: [Answer(.ok, "All of them, the last used first.", .json(.page(of: .schema("Session"))))]
      ) { call in
        Read { store in
          let sessions = try store.sessions(ofUser: try store.viewer.requireUser()).filter {
            $0.expiresAt > Timestamp.now
          }
          let data = sessions.map { json(of: $0, isCurrent: $0.id == call.caller.session?.sessionID) }
          return Outcome(.value(["data": .array(data), "next": .null]))
        }
      }
    }
    Route(.delete, "\(path)/{id}", access: .role(.read)) {
      .custom(
        id: "signOut", tag: "accounts", summary: "End one of your sessions",
        takes: .all(.segment("id", "The session's id, or `current`.", example: "current"), .call),
        answers: [Answer(.noContent, "Its token is refused from now on.")]
      ) { segment, call in
        let userID = try call.caller.viewer.requireUser()
        guard let id = segment == "current" ? call.caller.session?.sessionID : Int(digits: segment.utf8) else {
          throw Problem(.notFound, "You have no session \(segment.quoted). GET \(path) lists those that exist.")
        }
        return call.reply(changingAccounts: { accounts in
          try accounts.endSession(id, of: userID)
          return Response(.noContent)
        })
      }
    }
  }

  private static var credentials: Parameter<Credentials> {
    .accountBody(
      ["name": .anyText, "invitation": .anyText, "password": .password], required: ["password"],
      example: ["name": "ann", "password": "correct horse battery"]
    ) { body, _ in
      guard body.has("invitation") else {
        return .name(body.name(isRequired: true) ?? "", password: body.text("password") ?? "")
      }
      if body.has("name") { body.refuse("name", "The invitation says who is signing in. Leave 'name' out.") }
      return .invitation(body.text("invitation")?.trimmed ?? "", newPassword: body.newPassword(isRequired: true) ?? "")
    }
  }

  private static func signIn(_ name: String, password: String, for call: Call) throws -> Reply {
    try call.api.throttle.admitAttempt(on: name, from: call.address)
    return call.reply(hashing: {
      let stored = try call.readAccounts { try $0.account(named: name) }
      guard let account = try call.verify(password, of: stored, named: name) else { throw CatalogError.wrongPassword }
      return try startSession(for: call) { try $0.confirm(account) }
    })
  }

  private static func accept(_ invitation: Token, newPassword: String, for call: Call) throws -> Reply {
    try call.api.throttle.admitAttempt(on: "", from: call.address)
    return call.reply(hashing: {
      guard try call.readAccounts({ try $0.invitedUserID(digest: invitation.digest, at: Timestamp.now) }) != nil else {
        call.api.throttle.noteFailure(on: "", from: call.address)
        throw CatalogError.wrongInvitation
      }
      let hash = try Passwords.hash(newPassword)
      return try startSession(for: call) { try $0.acceptInvitation(digest: invitation.digest, passwordHash: hash) }
    })
  }

  /// - Parameter identify: Runs in the write's transaction, and returns who is signing in.
  private static func startSession(for call: Call, _ identify: @escaping @Sendable (AccountService) throws -> Account)
    throws -> Reply
  {
    let token = try Token.forSession()
    return call.reply(changingAccounts: { accounts in
      let account = try identify(accounts)
      let expiresAt = Timestamp.text(try accounts.startSession(of: account, digest: token.digest).expiresAt)
      return Response(
        .created, json: ["token": .string(token.text), "expiresAt": .string(expiresAt), "user": account.json])
    })
  }

  private static func json(of session: Session, isCurrent: Bool) -> JSONValue {
    [
      "id": JSONValue(session.id), "createdAt": .string(Timestamp.text(session.createdAt)),
      "lastUsedAt": .string(Timestamp.text(session.lastUsedAt)),
      "expiresAt": .string(Timestamp.text(session.expiresAt)),
      "current": .bool(isCurrent),
    ]
  }
}
