import MarqueeModel

/// A schema without films: students and courses, and a tree whose nodes point at their parent.
enum School {
  private static func field(_ name: String, _ kind: Field.Kind, _ traits: Field.Traits = []) -> Field {
    Field(name, kind, "Its \(name).", example: .null, traits: traits)
  }

  private static func side(
    _ name: String, count: String, rule: DeleteRule = .nullify, obeysRuleParameter: Bool = false
  ) -> RelationshipDeclaration.Side {
    RelationshipDeclaration.Side(
      name, count: (count, "How many \(name) it has."), deleteRule: rule,
      otherRules: DeleteRule.allCases.filter { $0 != rule },
      plainRules: obeysRuleParameter ? [.nullify, .noAction] : [])
  }

  static let code = field("code", .text, [.required, .unique, .searchedFirst])
  static let name = field("name", .text, [.required, .searchedFirst])
  static let label = field("label", .text, [.required, .searchedFirst])

  static let declaration = SchemaDeclaration(
    "A school.",
    resources: [
      ResourceDeclaration(
        "courses", singular: "course", "A course.", storage: StorageNames(table: "courses", prefix: "course"),
        fields: [
          code, field("summary", .longText, .searched), field("credits", .integer(0...60)),
          field("level", .choice(["basic", "advanced"])), field("topics", .textList),
        ], label: code, matchRule: MatchRule(keys: [code])),
      ResourceDeclaration(
        "students", singular: "student", "A student.", storage: StorageNames(table: "students", prefix: "student"),
        fields: [name, field("enrolledOn", .date), field("average", .decimal(0...10))], label: name,
        matchRule: MatchRule(keys: [name])),
      ResourceDeclaration(
        "nodes", singular: "node", "A node of a tree.", storage: StorageNames(table: "nodes", prefix: "node"),
        fields: [label, field("weight", .integer(0...100))],
        label: label, matchRule: MatchRule(keys: [label])),
      ResourceDeclaration(
        "syllabi", singular: "syllabus", "What a course teaches.",
        storage: StorageNames(table: "syllabuss", prefix: "syllabus"),
        fields: [field("url", .url), field("note", .text)], label: nil),
    ],
    relationships: [
      RelationshipDeclaration(
        from: "courses", to: "students",
        .manyToMany(
          table: "enrolments", columns: ("course_id", "student_id"),
          fields: [field("seat", .integer(1...1_000_000_000), .position), field("grade", .text)]),
        side("students", count: "studentCount", obeysRuleParameter: true),
        inverse: side("courses", count: "courseCount", obeysRuleParameter: true)),
      RelationshipDeclaration(
        from: "courses", to: "courses",
        .manyToMany(table: "prerequisites", columns: ("course_id", "prerequisite_id"), fields: []),
        side("prerequisites", count: "prerequisiteCount"), inverse: side("unlocks", count: "unlockCount")),
      RelationshipDeclaration(
        from: "nodes", to: "nodes", .manyToOne(key: field("parentId", .id, .key)), .init("parent"),
        inverse: side("children", count: "childCount", rule: .cascade, obeysRuleParameter: true)),
      RelationshipDeclaration(
        from: "nodes", to: "students", .manyToOne(key: field("ownerId", .id, .key)), .init("owner"),
        inverse: side("nodes", count: "nodeCount")),
      RelationshipDeclaration(
        from: "courses", to: "syllabi", .part, .init("syllabus", deleteRule: .cascade), inverse: nil),
    ], importRules: ImportRules(rowsOf: "courses"))
}
