/// One generated struct: a record, a part or a link.
struct Structure {
  /// A field or a relationship.
  struct Member {
    let name: String
    let summary: String
    let type: String
    let isOptional: Bool
    let isWritable: Bool
    /// Its type among the struct's `Fields`.
    let queryType: String
    /// Whether it holds a record, which a struct cannot always do directly.
    var isIndirect = false
    /// For a count, the other resource whose changes can alter it.
    var countedResource: String?
  }

  let name: String
  let qualifiedName: String
  let summary: String
  /// The name in its routes, if it is a record.
  var resource: String?
  var conformance = "CatalogValue"
  let members: [Member]
  var shelfOrder: String?
  /// The lines of each type that is declared inside it.
  let nested: [[String]]

  var lines: [String] {
    let statics =
      (resource.map { ["public static let resource = \($0.swiftLiteral)"] } ?? [])
      + ["public static var fields: Fields { Fields() }"]
    let sections = ([statics, properties, initializer, encoding, fields, memberList] + nested).filter { !$0.isEmpty }
    return summary.swiftComment
      + block("public struct \(name): \(conformance)", Array(sections.joined(separator: [""])))
  }

  private var properties: [String] {
    members.flatMap {
      let declaration = $0.isIndirect ? "@Included public private(set) var" : "public let"
      return $0.summary.swiftComment + ["\(declaration) \($0.name.swiftIdentifier): \($0.type)"]
    }
  }

  private var initializer: [String] {
    let assignments = members.map {
      "self.\($0.name.swiftIdentifier) = try members.\($0.isOptional ? "optional" : "required")(\($0.name.swiftLiteral))"
    }
    let body = members.isEmpty ? [] : ["let members = try Members(of: decoder)"] + assignments
    return block("public init(from decoder: any Decoder) throws", body)
  }

  private var encoding: [String] {
    let writes = members.map { "try members.write(self.\($0.name.swiftIdentifier), as: \($0.name.swiftLiteral))" }
    let start = "\(members.isEmpty ? "_" : "var members") = MemberWriter(for: encoder)"
    return block("public func encode(to encoder: any Encoder) throws", [start] + writes)
  }

  private var memberList: [String] {
    let declaration = "public static let allMembers: [any CatalogMember]? ="
    guard !members.isEmpty else { return ["\(declaration) []"] }
    let rows = stride(from: 0, to: members.count, by: 4).map { start in
      "    " + members[start...].prefix(4).map { "all.\($0.name.swiftIdentifier)," }.joined(separator: " ")
    }
    return ["\(declaration) {", "  let all = Fields()", "  return ["] + rows + ["  ]", "}()"]
  }

  /// Only a variable has a writable key path, which is how a draft refuses a read-only field.
  private var fields: [String] {
    let declarations = members.map {
      let arguments = $0.name.swiftLiteral + ($0.countedResource.map { ", counting: \($0.swiftLiteral)" } ?? "")
      return "public \($0.isWritable ? "var" : "let") \($0.name.swiftIdentifier) = \($0.queryType)(\(arguments))"
    }
    let order = shelfOrder.map {
      ["public let \($0.swiftIdentifier) = ShelfOrder<\(qualifiedName)>(\($0.swiftLiteral))"]
    }
    return block("public struct Fields", declarations + (order ?? []))
  }
}

func block(_ heading: String, _ body: [String]) -> [String] {
  body.isEmpty ? ["\(heading) {}"] : ["\(heading) {"] + body.map { $0.isEmpty ? "" : "  \($0)" } + ["}"]
}
