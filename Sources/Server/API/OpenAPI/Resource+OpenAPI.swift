import MarqueeJSON
import MarqueeModel

/// The names and the examples that a resource has in the document.
extension Resource {
  /// The name of the resource's schema, such as `Film`. If an own resource's name could clash with another schema, it
  /// gets the suffix `_Record`. That is always free, because a catalog's names have no underscores.
  var typeName: String {
    let name = singular.titled
    let isTaken =
      Self.fixedTypeNames.contains(name) || ["Schema", "Whole"].contains(where: name.hasPrefix)
      || ["Input", "Page", "Change", "Values"].contains { name.dropFirst().hasSuffix($0) }
    return isOwn && isTaken ? "\(name)_Record" : name
  }

  private static let fixedTypeNames: Set = [
    "Account", "Session", "User", "Batch", "BatchResults", "BulkUpdate", "Change", "Changeset", "Count",
    "DeletionReport", "Filters", "ImportReport",
    "Link", "ListEdit", "MergeLosses", "Problem", "Relationship", "Statistics",
  ]

  var wholeName: String { "Whole\(typeName)" }
  /// A record in an answer, which has every field unless the request names some.
  var answer: JSONValue {
    isPart || self == .users ? .schema(typeName) : ["anyOf": [.schema(wholeName), .schema(typeName)]]
  }

  var inputName: String { "\(typeName)Input" }
  /// An id, or an object to match or create.
  var relatedInput: JSONValue { ["anyOf": [.integer(from: 1), .schema(inputName)]] }

  /// "a film", or "an award".
  var one: String { "\("aeio".contains(singular.prefix(1)) ? "an" : "a") \(singular)" }

  /// It leaves out the built-in fields that have no example of their own, such as those of episodes.
  var example: JSONValue {
    let shown = writableFields.filter { $0.holdsID ? $0.isRequired : $0.isOwn || $0.declaration.example != nil }
    return .object(JSONObject(shown.map { ($0.name, $0.example) }))
  }

  var patchExample: JSONValue {
    .object(JSONObject(writableFields.dropFirst().prefix(1).map { ($0.name, $0.example) }))
  }
}

extension Junction {
  /// The name of the links' schema. All built-in links share `Link`. Each own relationship has a separate schema,
  /// because two of them may use one name for fields of different kinds.
  var typeName: String {
    relationships.first?.isOwn == true ? "\(resource(at: .owner).singular.titled)_\(name.titled)Link" : "Link"
  }

  var example: JSONValue? {
    let shown = fields.filter { $0 == position || $0.isRequired }
    return shown.isEmpty ? nil : .object(JSONObject(shown.map { ($0.name, $0.example) }))
  }
}
