import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The parameters that select records, and that say how much of each to show.
extension Parameter {
  /// `include`, `fields`, and the `filter.`, `limit.`, `sort.` and `fields.` of each include.
  static func shape(of resource: Resource) -> Self where Value == Shape {
    let lists = Parameter<_>.all(
      .list(
        "include",
        "Relationships to put in place, separated by commas, up to three deep. "
          + "`filter.PATH`, `limit.PATH`, `sort.PATH` and `fields.PATH` shape each for every parent."),
      .list("fields", "The fields to show besides `id`, separated by commas."))
    return Self(lists.description) { [decode = lists.decode] request in
      var shape = Shape(resource)
      guard !request.query.isEmpty else { return shape }
      let (paths, fields) = try decode(&request)
      for path in paths { request.query.checking("include") { () throws(InvalidValue) in try shape.include(path) } }
      if !fields.isEmpty { request.query.checking("fields") { () throws(InvalidValue) in try shape.select(fields) } }
      try request.takeSettings(ofIncludesIn: &shape)
      return shape
    }
  }

  /// Decodes `filter`, and treats every query parameter that is still left as a filter, such as `releaseYear=1995`.
  /// - Parameter junction: The links through which the records are reached, if they are.
  static func condition(on resource: Resource, through junction: Junction? = nil) -> Self where Value == Condition {
    let expressions = Parameter<[String]>.repeated(
      "filter", "An expression of comparisons, `and`, `or` and `not`.", schema: .anyText)
    return Self(expressions.description + .filters) { [decode = expressions.decode] request in
      request.query.explainFilters(on: resource)
      guard !request.query.isEmpty else { return .always }
      let viewer = request.call.caller.viewer
      var builder = FilterBuilder(resource, through: junction, for: viewer.userID, after: request.comparisonCount)
      for expression in try decode(&request) where !expression.isEmpty {
        request.query.checking("filter") { () throws(InvalidValue) in try builder.add(expression: expression) }
      }
      let otherNames = request.query.knownNames
      for item in request.query.take(where: { _ in true }) where !builder.isOverLimit {
        request.query.checking(item.name) { () throws(InvalidValue) in
          try builder.add(parameter: item.name, value: item.value, otherNames: otherNames)
        }
      }
      guard !builder.lacksUser else { throw CatalogError.lacksUser(viewer) }
      request.comparisonCount = builder.comparisonCount
      return builder.condition
    }
  }

  /// `q` and the filters.
  static func selection(of resource: Resource) -> Self where Value == Selection {
    let filters = Parameter<Condition>.condition(on: resource)
    return Self(Parameter<Search?>.search.description + filters.description) { request in
      let search = try Parameter<Search?>.search.decode(&request)
      return Selection(resource, where: try filters.decode(&request), search: search)
    }
  }

  /// The records that a bulk write applies to. A query that might select more than the client meant is refused, such as
  /// one with an empty value, with a `limit`, or with neither a filter nor `all=true`.
  static func bulkSelection(of resource: Resource) -> Self where Value == Selection {
    let listOptions = Parameter<Void> {
      $0.query.refuse(
        anyOf: List.pagingNames + ["sort", "fields", "include", "format"],
        "does not apply to a bulk write, which takes every match; select the records with filters")
    }
    let consent = Parameter<Bool>.flag("all", "Allows a bulk write without a filter.").checked { wantsAll, request in
      guard !request.query.refuseBlanks(), request.query.isEmpty, !wantsAll else { return }
      request.query.refuse(
        "all", "must be true to write to all \(resource.name); otherwise add a filter, or an id to the path")
    }
    let parts = Parameter<_>.all(listOptions, consent, .search, .condition(on: resource))
    return parts.checked { values, request in
      let (_, _, search, condition) = values
      if condition.hasBlankText {
        request.query.refuse(
          "filter", "compares with an empty text, which a bulk write takes for a mistake; give a value, or use '= null'"
        )
      }
      return Selection(resource, where: condition, search: search)
    }
  }

  /// A body that is one record.
  static func record(of resource: Resource, for purpose: DraftDecoder.Purpose) -> Self where Value == Draft {
    .body(.named(resource.inputName, example: purpose == .patch ? resource.patchExample : resource.example)) {
      try DraftDecoder.record($0, of: resource, for: purpose, references: $1)
    }
  }
}

extension Parameter<Search?> {
  static let search: Self = Parameter<Search??>.value(
    "q", "Words that must all occur. `word*` is a prefix, and `\"two words\"` a phrase."
  ) { text throws(InvalidValue) in text.isEmpty ? nil : try Search(text) }.map { $0 ?? nil }
}

extension InputDescription {
  fileprivate static let filters = family(
    "filters",
    "Each member is a parameter `FIELD=VALUE` or `FIELD.OPERATOR=VALUE`, and all must hold. The operators are "
      + Operator.allCases.map { "`\($0.rawValue)`" }.joined(separator: ", ")
      + ". Up to four relationships may come before the field, as in `RELATIONSHIP.FIELD`, and `link.FIELD` is a field "
      + "of the link. Filters on one path bind to one related record. A field that is named like another parameter "
      + "needs `.eq`.",
    .schema("Filters"))
}

extension Resource {
  /// Whether the parameter is a field followed by an operator. This tells a filter on a field called `sort`, such as
  /// `sort.eq`, from an include's setting, such as `sort.cast`.
  func isFiltered(by parameter: String) -> Bool {
    let parts = parameter.parts(separatedBy: ".")
    return parts.count == 2 && field(named: parts[0]) != nil && Operator(rawValue: parts[1]) != nil
  }
}
