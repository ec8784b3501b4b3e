import MarqueeModel

/// A planned selection without its values: everything about it that decides the text of its SQL.
struct SelectionForm: Hashable {
  /// A step from one record, whose id is an argument, to the selected records.
  struct Step: Hashable {
    let relationship: Relationship
    let parentID: Fragment
  }

  let resource: Resource
  /// Which owned records a join may reach.
  let reach: Viewer.Reach
  private(set) var scope: Step?
  /// Replaces the whole condition when that only asks for the records that are linked to one record, such as the films
  /// of one actor.
  private(set) var join: Step?
  private(set) var prelude: Fragment?
  private(set) var condition: Fragment?
  /// The tests on the search table: one, or one for each tier of relevance. `nil` if there is no search.
  private(set) var matches: [Fragment]?

  /// Plans the condition, which may run small queries, and puts the selection's values among `arguments`.
  /// - Parameters:
  ///   - wanted: How many matches the query stops after.
  ///   - pattern: What the search box looks for, in place of the selection's `search`.
  ///   - page: If it is given, the form may select only the records that this page needs.
  ///   - includePlan: The plan of the selection's `includeFilter`, which is made once for all parents.
  init(
    _ selection: Selection, for viewer: Viewer, wanted: Int, byRelevance: Bool = false,
    matching pattern: SearchPattern? = nil,
    page: PageByID? = nil, includePlan: Plan? = nil, on connection: any Connection,
    arguments: inout Arguments
  )
    throws
  {
    resource = selection.resource
    reach = viewer.reach
    scope = selection.scope.map { Step(relationship: $0.relationship, parentID: arguments.add(.integer($0.parentID))) }
    if let pattern {
      matches = [arguments.add(connection.dialect.match(pattern))]
    } else if let search = selection.search {
      let patterns = byRelevance ? SearchPattern.tiers(of: search, in: resource) : [SearchPattern(search, in: resource)]
      let tests: [SQL] = search.terms.isEmpty ? ["1 = 0"] : patterns.map(connection.dialect.match)
      matches = tests.map { arguments.add($0) }
    }
    let restricted = viewer.restricting(selection.condition, on: resource)
    guard restricted != .always else { return }
    let plan =
      try includePlan
      ?? Planner(connection: connection, viewer: viewer, wanted: page?.wantedByPlanner ?? wanted, pageByID: page).plan(
        restricted, on: resource)
    if scope == nil, matches == nil, case .linked(let relationship, let ids, .narrow, negated: false) = plan,
      ids.count == 1, relationship.junction != nil, let inverse = relationship.inverse
    {
      // The links of one record hold no repeats, so a join can stand in for `IN`, which would fill a temporary table.
      join = Step(relationship: inverse, parentID: arguments.add(.integer(ids[0])))
      return
    }
    if let ids = try page?.ids(passing: plan, on: connection) {
      condition = arguments.add(connection.dialect.test("a.id", isIn: ids))
      return
    }
    var compiler = PlanCompiler(dialect: connection.dialect, isForFewRows: includePlan != nil)
    condition = arguments.add(compiler.sql(for: plan, on: resource))
    prelude = arguments.add(compiler.prelude)
  }
}
