import MarqueeAPI
import MarqueeModel
import MarqueeServices

extension Command {
  static let user = Command(
    name: "user", operands: "NAME", summary: "Create a user if need be, and print an invitation",
    notes: """
      The invitation lets its holder choose the user's password, once and within seven days.
      While a server has a SQLite catalog open, use POST /v1/users and POST /v1/users/ID/invitations instead.
      """,
    options: [.database, Option("role", "ROLE", "read, member, write or admin (default member, for a new user)")]
  ) { arguments in
    let name: String
    do throws(InvalidValue) { name = try Account.checkedName(arguments.operands[0]) } catch {
      throw UsageError(error.sentence(about: "NAME"))
    }
    let role = try arguments.value("role", expecting: "read, member, write or admin", Role.init)
    let store = try arguments.writableStore().store
    defer { store.close() }
    let token = try Token.forInvitation()
    let (account, isNew) = try store.writeAndWait(as: .housekeeping) { work in
      let known = try work.store.account(named: name)
      let account =
        try known.map { try work.accounts.change($0.id, AccountService.Changes(role: role)) }
        ?? work.accounts.create(named: name, role: role ?? .member, passwordHash: nil)
      _ = try work.accounts.invite(account.id, by: nil, digest: token.digest)
      return (account, known == nil)
    }
    try Console.print(token.text)
    Console.log(
      "\(isNew ? "created and invited" : "invited") \(account.name.quoted), with the role \(account.role.rawValue); "
        + "send them the server's address followed by \(token.invitationPath)")
  }
}
