import MarqueeHTTP
import MarqueeModel
import MarqueeServices

extension Parameters {
  static let pagingNames = ["limit", "cursor", "offset", "page"]

  /// Takes `include`, `fields`, and the `limit.`, `sort.` and `fields.` of each include.
  mutating func shape(of resource: Resource) -> Shape {
    var shape = Shape(resource)
    guard !isEmpty else { return shape }
    for path in list("include") { checking("include") { () throws(InvalidValue) in try shape.include(path) } }
    let fields = list("fields")
    if !fields.isEmpty { checking("fields") { () throws(InvalidValue) in try shape.select(fields) } }

    let settings = take { item in
      let isSetting = item.name.hasPrefix("limit.") || item.name.hasPrefix("sort.") || item.name.hasPrefix("fields.")
      guard isSetting, resource.isFiltered(by: item.name) else { return isSetting }
      return shape.includes.contains { item.name.hasSuffix(".\($0.relationship.name)") }
    }
    var seen: Set<String> = []
    for item in settings where seen.insert(item.name).inserted {
      let value = settings.filter { $0.name == item.name }.map(\.value).joined(separator: ",")
      let path = item.name.parts(separatedBy: ".")
      checking(item.name) { () throws(InvalidValue) in
        try shape.adjust(path.dropFirst()) { include throws(InvalidValue) in try include.set(path[0], to: value) }
      }
    }
    if !shape.includes.isEmpty { checking("include") { () throws(InvalidValue) in try shape.checkWidth() } }
    return shape
  }

  mutating func search() -> Search? {
    guard let text = text("q"), !text.isEmpty else { return nil }
    return checking("q") { () throws(InvalidValue) in try Search(text) }
  }

  mutating func sort(of resource: Resource, through relationship: Relationship?, isSearch: Bool) -> Sort {
    let keys = list("sort").joined(separator: ",")
    let sort =
      keys.isEmpty
      ? nil : checking("sort") { () throws(InvalidValue) in try Sort(keys, of: resource, through: relationship) }
    return sort ?? .standard(through: relationship, isSearch: isSearch)
  }

  mutating func window(of resource: Resource, sort: Sort) -> Window {
    let limit = pageSize()
    var starts: [(name: String, start: Window.Start)] = []
    if let token = text("cursor"), !token.isEmpty,
      let cursor = checking("cursor", { () throws(InvalidValue) in try Cursor(token: token, for: sort, of: resource) })
    {
      starts.append(("cursor", .after(cursor)))
    }
    if let offset = integer("offset", in: 0...Int.max) { starts.append(("offset", .offset(offset))) }
    if let page = integer("page", in: 1...Int.max) {
      starts.append(("page", .offset(min(page - 1, .max / limit) * limit)))
    }
    for (name, _) in starts.dropFirst() { refuse(name, "cannot be used with '\(starts[0].name)'; give only one") }
    return Window(sort: sort, limit: limit, start: starts.first?.start ?? .offset(0))
  }

  /// Takes `filter`, and every parameter that is left as a filter. So it is called last.
  /// - Parameter junction: The links through which the records are reached, if they are.
  mutating func condition(on resource: Resource, through junction: Junction? = nil) -> Condition {
    explainFilters(on: resource)
    guard !isEmpty else { return .always }
    var builder = FilterBuilder(resource, through: junction)
    for expression in values("filter") where !expression.isEmpty {
      checking("filter") { () throws(InvalidValue) in try builder.add(expression: expression) }
    }
    let otherNames = knownNames
    for item in take(where: { _ in true }) where !builder.isOverLimit {
      checking(item.name) { () throws(InvalidValue) in
        try builder.add(parameter: item.name, value: item.value, otherNames: otherNames)
      }
    }
    return builder.condition
  }

  /// An empty value is often a variable that was never set. Returns whether there was one.
  @discardableResult
  mutating func refuseBlanks() -> Bool {
    let blanks = take { $0.value.trimmed.isEmpty }
    for item in blanks {
      refuse(item.name, "is empty, which a bulk write takes for a mistake; give it a value or leave it out")
    }
    return !blanks.isEmpty
  }

  /// The records that a bulk write is about. Whatever might select more than was meant is refused.
  mutating func bulkSelection(in resource: Resource) -> Selection {
    for item in take(where: { (Self.pagingNames + ["sort", "total", "fields", "include", "format"]).contains($0.name) })
    {
      refuse(item.name, "does not apply to a bulk write, which takes every match; select the records with filters")
    }
    let wantsAll = flag("all")
    let hasBlanks = refuseBlanks()
    if isEmpty, !hasBlanks, !wantsAll {
      refuse("all", "must be true to write to all \(resource.name); otherwise add a filter, or an id to the path")
    }
    let search = search()
    let condition = condition(on: resource)
    if condition.hasBlankText {
      refuse(
        "filter", "compares with an empty text, which a bulk write takes for a mistake; give a value, or use '= null'")
    }
    return Selection(resource, where: condition, search: search)
  }
}

extension Resource {
  /// Whether a parameter is one of its fields with an operator. A field may be named like a setting, as in `sort.eq`.
  func isFiltered(by parameter: String) -> Bool {
    let parts = parameter.parts(separatedBy: ".")
    return parts.count == 2 && field(named: parts[0]) != nil && Operator(rawValue: parts[1]) != nil
  }
}

extension Shape.Include {
  fileprivate mutating func set(_ setting: String, to value: String) throws(InvalidValue) {
    guard setting != "fields" else { return try shape.select(value.listEntries) }
    guard relationship.isToMany else {
      throw InvalidValue("is about a single record, which has no \(setting); leave it out")
    }
    if setting == "limit" {
      limit = try Int(value, in: 1...QueryLimits.pageSize)
    } else {
      sort = try Sort(value, of: relationship.target, through: relationship)
    }
  }
}
