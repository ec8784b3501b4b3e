import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/users`: what admins do with accounts, and signing up.
enum UserRoutes {
  private static let path = "/v1/users"
  private static var members: JSONObject { ["name": .userName, "role": .role, "password": .password] }

  @RouteList static var all: [Route] {
    Route(.get, path, access: .role(.admin)) {
      .readOfAccounts(
        id: "listUsers", summary: "List the users",
        takes: .all(.pageSize, .integer("after", "Only users with a higher id.", in: 0...Int.max, default: 0), .call),
        answers: [Answer(.ok, "A page.", .json(.page(of: .schema("Account"))))]
      ) { limit, after, call in
        Read { store in
          let found = try store.accounts(after: after, limit: limit + 1)
          let next = found.count > limit ? call.address(ofPageAt: QueryItem("after", String(found[limit - 1].id))) : nil
          return try Outcome(next: next, memory: store.answerMemory) { json in
            for account in found.prefix(limit) { json.value(account.json) }
          }
        }
      }
    }
    Route(.post, path, access: .adminOrSignUp, takesPassword: true) {
      .custom(
        id: "createUser", tag: "accounts", summary: "Create a user",
        description:
          "The role is `member` unless given. On a server with `--signup`, anyone may create a member with a password.",
        takes: .all(newUser, .call), answers: [Answer(.created, "The new user.", .named("Account"))]
      ) { user, call in
        if !call.caller.has(.admin) { try call.api.throttle.admitSignUp(from: call.address) }
        return call.reply(hashingIfGiven: user.password) { hash in
          call.reply(changingAccounts: { accounts in
            let account = try accounts.create(named: user.name, role: user.role, passwordHash: hash)
            var response = Response(.created, json: account.json)
            response.headers.append("Location", "\(path)/\(account.id)")
            return response
          })
        }
      }
    }
    Route(.get, "\(path)/{id}", access: .role(.admin)) {
      .readOfAccounts(id: "getUser", summary: "Read a user", takes: userID, answers: [.account]) { id in
        Read { Outcome(.value(try $0.existingAccount(id).json)) }
      }
    }
    Route(.patch, "\(path)/{id}", access: .role(.admin), takesPassword: true) {
      let changes = Parameter.accountBody(members, isPatch: true, example: ["role": "admin"]) { body, _ in
        (name: body.name(isRequired: false), role: body.role(), password: body.newPassword(isRequired: false))
      }
      return .custom(
        id: "updateUser", tag: "accounts", summary: "Change a user",
        description: "A new password ends the user's sessions. The owner is always an admin.",
        takes: .all(userID, changes, .call), answers: [.account]
      ) { id, given, call in
        call.reply(hashingIfGiven: given.password) { hash in
          let changes = AccountService.Changes(name: given.name, role: given.role, passwordHash: hash)
          return call.reply(changingAccounts: { Response(json: try $0.change(id, changes).json) })
        }
      }
    }
    Route(.delete, "\(path)/{id}", access: .role(.admin)) {
      .custom(
        id: "deleteUser", tag: "accounts", summary: "Delete a user",
        description: "Their records go too, and it cannot be undone.", takes: .all(userID, .call),
        answers: [.accountDeleted]
      ) { id, call in call.reply(deletingAccount: id) }
    }
    Route(.post, "\(path)/{id}/invitations", access: .role(.admin)) {
      .custom(
        id: "inviteUser", tag: "accounts", summary: "Invite a user to choose a password",
        description: "It can be used once, within seven days. It also replaces a forgotten password.",
        takes: .all(userID, .call),
        answers: [
          Answer(.created, "The invitation.", .json(.shape(["token": .anyText, "url": .anyText, "expiresAt": .time])))
        ]
      ) { id, call in
        let token = try Token.forInvitation()
        return call.reply(changingAccounts: { accounts in
          let expiresAt = Timestamp.text(try accounts.invite(id, by: call.caller.viewer.userID, digest: token.digest))
          return Response(
            .created,
            json: [
              "token": .string(token.text), "url": .string(origin(of: call) + token.invitationPath),
              "expiresAt": .string(expiresAt),
            ])
        })
      }
    }
  }

  private static var newUser: Parameter<(name: String, role: Role, password: String?)> {
    .accountBody(members, required: ["name"], example: ["name": "ann"]) { body, call in
      let role = body.role() ?? .member
      if role != .member, !call.caller.has(.admin) {
        throw Problem(
          .forbidden, "Signing up makes a member, and only an admin can give another role. Leave 'role' out.")
      }
      return (body.name(isRequired: true) ?? "", role, body.newPassword(isRequired: !call.caller.has(.admin)))
    }
  }

  private static var userID: Parameter<Int> { .id("id", at: 0, "The user's id.", in: .users) }

  /// The address by which the admin has reached the server.
  private static func origin(of call: Call) -> String {
    let isSecure = call.api.options.usesTLS || call.head.headers.tokens("X-Forwarded-Proto").first == "https"
    return call.head.headers["Host"].map { "\(isSecure ? "https" : "http")://\($0)" } ?? ""
  }
}

extension Answer {
  static let account = Answer(.ok, "The user.", .named("Account"), sharedAs: "Account")
  static let accountDeleted = Answer(.noContent, "The user and their records are gone.")
}

extension Call {
  /// - Parameter verified: The account as it was when its password was checked, if it had to be.
  func reply(deletingAccount id: Int, verified: Account? = nil) -> Reply {
    reply(
      mode: .alone,
      changingAccounts: { accounts in
        try accounts.delete(try verified.map(accounts.confirm)?.id ?? id)
        return Response(.noContent)
      })
  }
}
