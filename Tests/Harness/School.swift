import MarqueeModel

/// A schema without films: students and courses, and a tree whose nodes point at their parent.
enum School {
  private static let plainRules: [DeleteRule] = [.nullify, .noAction]

  private static let courses = ResourceDeclaration(
    "courses", singular: "course", "A course.",
    fields: [
      .init("code", TextKind(), traits: [.required, .unique]), .init("summary", TextKind.long, traits: .searched),
      .init("credits", IntegerKind(0...60)), .init("level", ChoiceKind(keywords: ["basic", "advanced"])),
      .init("topics", TextListKind()),
    ],
    relationships: [
      RelationshipDeclaration(
        .manyToMany, to: "students", .init("students", plainRules: plainRules),
        inverse: .init("courses", plainRules: plainRules), position: .init("seat"),
        linkFields: [.init("grade", TextKind())]),
      RelationshipDeclaration(
        .manyToMany, to: "courses", .init("prerequisites", count: "prerequisiteCount"),
        inverse: .init("unlocks", count: "unlockCount")),
      .part("syllabus", of: "syllabi"),
    ])

  private static let students = ResourceDeclaration(
    "students", singular: "student", "A student.",
    fields: [
      .init("name", TextKind(), traits: .required), .init("enrolledOn", DateKind()),
      .init("average", DecimalKind(0...10)),
    ])

  private static let nodes = ResourceDeclaration(
    "nodes", singular: "node", "A node of a tree.",
    fields: [.init("label", TextKind(), traits: .required), .init("weight", IntegerKind(0...100))],
    relationships: [
      RelationshipDeclaration(
        .manyToOne, to: "nodes", .init("parent", deleteRules: [.nullify]),
        inverse: .init(
          "children", count: "childCount", deleteRules: [.cascade, .deny, .nullify, .noAction], plainRules: plainRules)),
      RelationshipDeclaration(
        .manyToOne, to: "students", .init("owner", deleteRules: [.nullify]), inverse: .init("nodes")),
    ])

  private static let syllabi = ResourceDeclaration(
    "syllabi", singular: "syllabus", "What a course teaches.",
    fields: [.init("url", URLKind()), .init("note", TextKind())])

  static let declaration = SchemaDeclaration("A school.", resources: [courses, students, nodes, syllabi]) { _ in
    ImportRules(rowsOf: "courses")
  }
}
