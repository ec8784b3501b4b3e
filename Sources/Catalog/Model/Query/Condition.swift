/// What a record must satisfy. Logic has two values: a test of an unset field is false.
///
///     // Films of 1995 that have a character named Woody.
///     .and([.equals(releaseYear, .integer(1995)), .some(characters, .equals(name, .text("woody")))])
package indirect enum Condition: Equatable, Sendable {
  case and([Condition])
  case or([Condition])
  case not(Condition)
  /// On a list field, holds when any element passes.
  case test(Field, Test)
  /// A test of the link through which the record is reached. It stands inside `some`, or in a relationship's list.
  case link(Junction, Field, Test)
  /// Holds when some related record satisfies the condition.
  case some(Relationship, Condition)

  package static let always = Condition.and([])

  package static func equals(_ field: Field, _ value: Value) -> Condition { .test(field, .oneOf([value])) }
  package static func field(_ field: Field, isIn ids: [Int]) -> Condition {
    .test(field, .oneOf(ids.map(Value.integer)))
  }

  /// Whether any text that it compares with is blank.
  package var hasBlankText: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.hasBlankText)
    case .not(let inner), .some(_, let inner): inner.hasBlankText
    case .test(_, let test), .link(_, _, let test): test.hasBlankText
    }
  }

  /// Whether it looks inside a long text, where a single comparison can take longer than a whole ordinary read.
  package var scansLongText: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.scansLongText)
    case .not(let inner), .some(_, let inner): inner.scansLongText
    case .test(let field, let test), .link(_, let field, let test): field.isLongText && test != .isSet
    }
  }

  /// Whether it tests the link through which its own record is reached.
  package var testsLink: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.testsLink)
    case .not(let inner): inner.testsLink
    case .link: true
    case .test, .some: false
    }
  }

  /// Whether it tests whose its own record is.
  package var testsUser: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.testsUser)
    case .not(let inner): inner.testsUser
    case .test(let field, _): field == .userID
    case .some(let relationship, _): relationship.target == .users
    case .link: false
    }
  }

  /// Whether it follows a relationship to records that belong to users.
  package var reachesOwnedRecords: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.reachesOwnedRecords)
    case .not(let inner): inner.reachesOwnedRecords
    case .some(let relationship, let inner): relationship.target.isOwned || inner.reachesOwnedRecords
    case .test, .link: false
    }
  }

  /// `and`, without the wrapper around a single condition.
  package static func all(_ conditions: [Condition]) -> Condition {
    conditions.count == 1 ? conditions[0] : .and(conditions)
  }
}

/// A test of one value. Text is given as typed, and compared folded except by `exact`.
package enum Test: Equatable, Sendable {
  package enum Order: String, Sendable {
    case less = "<"
    case atMost = "<="
    case greater = ">"
    case atLeast = ">="
  }

  case oneOf([Value])
  case ordered(Order, Value)
  case contains(String)
  case startsWith(String)
  case endsWith(String)
  case exact(String)
  case isSet

  fileprivate var hasBlankText: Bool {
    switch self {
    case .oneOf(let values): values.contains { $0.text?.trimmed == "" }
    case .ordered(_, let value): value.text?.trimmed == ""
    case .contains(let text), .startsWith(let text), .endsWith(let text), .exact(let text): text.trimmed.isEmpty
    case .isSet: false
    }
  }
}

/// The records that a list, a count or a bulk write is about.
package struct Selection: Sendable {
  /// Only the records related to one parent.
  package struct Scope: Sendable {
    package let relationship: Relationship
    package let parentID: Int

    package init(_ relationship: Relationship, of parentID: Int) {
      self.relationship = relationship
      self.parentID = parentID
    }
  }

  package let resource: Resource
  package var scope: Scope?
  package var condition: Condition
  package var search: Search?
  /// Set if the condition is that of an include, and so is the same for many parents.
  package private(set) var includeFilter: IncludeFilter?

  package init(_ resource: Resource, scope: Scope? = nil, where condition: Condition = .always, search: Search? = nil) {
    self.resource = resource
    self.scope = scope
    self.condition = condition
    self.search = search
  }

  /// Whether the database may work on it for long without looking at the clock. FTS5 does so for a prefix, for which it
  /// first merges every token that has it.
  package var isHardToInterrupt: Bool { search?.hasPrefix == true || condition.scansLongText }

  package init(_ relationship: Relationship, of parentID: Int, where condition: Condition = .always) {
    self.init(relationship.target, scope: Scope(relationship, of: parentID), where: condition)
  }

  /// The records that an include has for one parent.
  package init(_ include: Shape.Include, of parentID: Int) {
    self.init(include.relationship, of: parentID, where: include.filter?.condition ?? .always)
    includeFilter = include.filter
  }
}
