import MarqueeCrypto
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/me`: the caller's own account.
enum MeRoutes {
  private static let path = "/v1/me"

  @RouteList static var all: [Route] {
    Route(.get, path, access: .role(.read)) {
      .readOfAccounts(id: "getMe", summary: "Read your account", takes: userID, answers: [.account]) { id in
        Read { Outcome(.value(json(of: try $0.existingAccount(id)))) }
      }
    }
    Route(.get, "\(path)/access", access: .role(.read)) {
      let access = JSONValue.shape(["role": .role, "user": JSONValue.schema("User").orNull, "canLookUp": .flag])
      return .readOfAccounts(
        id: "getAccess", summary: "Ask what you may do, with or without a user", takes: .call,
        answers: [Answer(.ok, "Your role and your user, and whether you can add films from TMDB.", .json(access))]
      ) { call in
        let viewer = call.caller.viewer
        let canLookUp = call.api.options.tmdb != nil && call.caller.has(.member)
        return Read { store in
          let user = try viewer.userID.map(store.existingAccount)
          return Outcome(
            .value([
              "role": .string(viewer.role.rawValue),
              "user": user.map { ["id": JSONValue($0.id), "name": .string($0.name)] } ?? .null,
              "canLookUp": .bool(canLookUp),
            ]))
        }
      }
    }
    Route(.patch, path, access: .role(.read), takesPassword: true) {
      .custom(
        id: "updateMe", tag: "accounts", summary: "Change your name or password",
        description: "A new `password` needs `currentPassword`, if you have one, and ends your other sessions.",
        takes: .all(userID, changes, .call), answers: [.account]
      ) { id, given, call in
        @Sendable func store(hash: String?, verified: Account?) -> Reply {
          call.reply(changingAccounts: { accounts in
            let account = try accounts.change(
              try verified.map(accounts.confirm)?.id ?? id,
              AccountService.Changes(name: given.name, passwordHash: hash),
              keepingSession: call.caller.session?.sessionID)
            return Response(json: json(of: account))
          })
        }
        guard let password = given.password else { return store(hash: nil, verified: nil) }
        return call.reply(hashing: {
          let account = try verify(given.currentPassword, ofUser: id, for: call)
          return store(hash: try Passwords.hash(password), verified: account)
        })
      }
    }
    Route(.delete, path, access: .role(.read), takesPassword: true) {
      let password = Parameter<String?>.accountBody(
        ["currentPassword": .givenPassword], required: ["currentPassword"],
        example: ["currentPassword": "correct horse battery"]
      ) { body, _ in body.text("currentPassword") }
      return .custom(
        id: "deleteMe", tag: "accounts", summary: "Delete your account",
        description: "Your records go too, and it cannot be undone.", takes: .all(userID, password, .call),
        answers: [.accountDeleted]
      ) { id, password, call in
        call.reply(hashing: { call.reply(deletingAccount: id, verified: try verify(password, ofUser: id, for: call)) })
      }
    }
  }

  static var userID: Parameter<Int> { Parameter { try $0.call.caller.viewer.requireUser() } }

  private static var changes: Parameter<(name: String?, password: String?, currentPassword: String?)> {
    .accountBody(
      ["name": .userName, "role": .role, "password": .password, "currentPassword": .givenPassword], isPatch: true,
      example: ["name": "Annie"]
    ) { body, call in
      if let role = body.role(), role != call.caller.viewer.role {
        throw Problem(.forbidden, "Only an admin can change a role, with PATCH /v1/users/{id}.")
      }
      if body.has("currentPassword"), !body.has("password") {
        body.refuse("password", "'currentPassword' only confirms a new password. Send that as 'password'.")
      }
      return (
        body.name(isRequired: false), body.newPassword(isRequired: false),
        body.text("currentPassword", isRequired: false)
      )
    }
  }

  /// A wrong password is a 403, because clients take a 401 to mean that their session has ended.
  private static func verify(_ password: String?, ofUser id: Int, for call: Call) throws -> Account {
    let account = try call.readAccounts { try $0.existingAccount(id) }
    guard account.passwordHash != nil else { return account }
    let pointer = JSONPointer.root["currentPassword"]
    guard let password else {
      throw CatalogError(
        .invalidBody, faults: [Fault(at: pointer, "'currentPassword' is required for a new password.")])
    }
    // Failures count under the id, which the user cannot change as they can their name. No name has a line break.
    guard try call.verify(password, of: account, named: "\n\(id)") != nil else {
      throw CatalogError(.forbidden, faults: [Fault(at: pointer, "'currentPassword' is wrong. Nothing was changed.")])
    }
    return account
  }

  private static func json(of account: Account) -> JSONValue {
    let usage = account.usage
    return account.json.adding([
      "usage": ["records": JSONValue(usage.records), "textBytes": JSONValue(usage.textBytes)]
    ])
  }
}
