import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// Decodes the settings of includes: `filter.PATH`, `limit.PATH`, `sort.PATH` and `fields.PATH`.
extension RequestDecoder {
  mutating func takeSettings(ofIncludesIn shape: inout Shape) throws {
    let settings = query.take { shape.isSetting($0.name) }
    var seen: Set<String> = []
    for item in settings where seen.insert(item.name).inserted {
      let values = settings.filter { $0.name == item.name }.map(\.value)
      let parts = item.name.parts(separatedBy: ".")
      var lacksUser = false
      do throws(InvalidValue) {
        try shape.adjust(parts.dropFirst()) { include throws(InvalidValue) in
          try apply(parts[0], values, to: &include, lacksUser: &lacksUser)
        }
      } catch {
        query.refuse(item.name, error.reason)
      }
      if lacksUser { throw CatalogError.lacksUser(call.caller.viewer) }
    }
    if !shape.includes.isEmpty { query.checking("include") { () throws(InvalidValue) in try shape.checkWidth() } }
  }

  /// - Parameter lacksUser: Is set if a filter says `me` although the caller has no user.
  private mutating func apply(
    _ setting: String, _ values: [String], to include: inout Shape.Include, lacksUser: inout Bool
  ) throws(InvalidValue) {
    let relationship = include.relationship
    let list = values.joined(separator: ",")
    guard setting != "fields" else { return try include.shape.select(list.listEntries) }
    guard relationship.isToMany else {
      let remedy =
        setting == "filter"
        ? "filter the records that have it, as in '\(relationship.name).FIELD=VALUE'" : "leave it out"
      throw InvalidValue("is about a single record, which has no \(setting); \(remedy)")
    }
    switch setting {
    case "limit": include.limit = try Int(list, in: 1...QueryLimits.pageSize)
    case "sort": include.sort = seeding(try Sort(list, of: relationship.target, through: relationship))
    default:
      let expressions = values.filter { !$0.isEmpty }
      guard !expressions.isEmpty else { return }
      var builder = FilterBuilder(
        relationship.target, through: relationship.junction, for: call.caller.viewer.userID, after: comparisonCount)
      for expression in expressions { try builder.add(expression: expression) }
      comparisonCount = builder.comparisonCount
      lacksUser = builder.lacksUser
      include.filter = IncludeFilter(expressions: expressions, condition: builder.condition)
    }
  }
}

extension Shape {
  /// Whether a parameter is an include's setting. `filter.eq` is not if there is a field called `filter`, nor is
  /// `filter.name` if there is such a relationship, unless an include is called `eq` or `name`.
  fileprivate func isSetting(_ parameter: String) -> Bool {
    let isFilter = parameter.hasPrefix("filter.")
    guard isFilter || parameter.hasPrefix("limit.") || parameter.hasPrefix("sort.") || parameter.hasPrefix("fields.")
    else { return false }
    guard resource.isFiltered(by: parameter) || (isFilter && resource.readableRelationship(named: "filter") != nil)
    else { return true }
    return hasInclude(at: parameter.parts(separatedBy: ".").dropFirst())
  }

  private func hasInclude(at path: ArraySlice<String>) -> Bool {
    path.isEmpty
      || includes.contains { $0.relationship.name == path.first && $0.shape.hasInclude(at: path.dropFirst()) }
  }
}
