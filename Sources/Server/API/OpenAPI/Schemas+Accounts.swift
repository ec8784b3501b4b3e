import MarqueeJSON
import MarqueeModel
import MarqueeServices

extension JSONValue {
  static let time: JSONValue = ["type": "string", "format": "date-time"]
  static let role = choice(Role.allCases.map(\.rawValue))
  static let userName = anyText.adding(["minLength": 1, "maxLength": JSONValue(Account.nameLimit)])
  /// A password that is only compared with the stored one, so that any length is a valid request.
  static let givenPassword = anyText.adding(["format": "password"])
  static let password = givenPassword.adding([
    "minLength": JSONValue(AccountBody.passwordLengths.lowerBound),
    "maxLength": JSONValue(AccountBody.passwordLengths.upperBound),
  ])
}

/// The schemas of users and sessions.
extension Schemas {
  var accounts: JSONObject {
    let usage = JSONValue.shape(["records": count, "textBytes": count]).described("Only in `/v1/me`.")
    return [
      "User": JSONValue.shape(["id": count, "name": text], required: ["id"]).described(Resource.users.summary),
      "Account": .shape(
        ["id": count, "name": text, "role": .role, "hasPassword": .flag, "createdAt": .time, "usage": usage],
        required: ["id", "name", "role", "hasPassword", "createdAt"]),
      "Session": .shape(["id": count, "createdAt": .time, "lastUsedAt": .time, "expiresAt": .time, "current": .flag]),
    ]
  }
}
