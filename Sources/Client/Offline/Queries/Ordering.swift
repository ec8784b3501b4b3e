import MarqueeText

/// A total order of records. Unset values come last in both directions, and the last key is the id.
struct Ordering {
  struct Key {
    let expression: SQL
    var isDescending = false
    var canBeUnset = false

    fileprivate var order: SQL {
      "\(expression)\(raw: isDescending ? " DESC" : "")\(raw: canBeUnset ? " NULLS LAST" : "")"
    }

    fileprivate func isBeyond(_ value: StoredValue, orEqual: Bool = false) -> SQL {
      "\(expression) \(raw: isDescending ? "<" : ">")\(raw: orEqual ? "=" : "") \(value)"
    }
  }

  /// A stretch of the order that one statement reads.
  struct Run {
    let conditions: [SQL]
    let order: SQL

    fileprivate init(where conditions: [SQL], by keys: [Key]) {
      self.conditions = conditions
      order = keys.map(\.order).joined(by: ", ")
    }
  }

  static let shuffleName = "random"

  private(set) var keys: [Key] = []
  private(set) var joins = Joins()

  /// - Parameter names: The entries of `sort`. If there are none, it is the order of relevance or of the relationship.
  init(_ names: [String], of selection: Selection, seed: Int, in tables: CopyTables) throws {
    if names.isEmpty, let relevance = selection.relevance {
      keys = [Key(expression: relevance.sql), Key(expression: "a.id")]
      return
    }
    let names = names.isEmpty ? selection.step?.relationship.sort?.parts(separatedBy: ",") ?? [] : names
    guard names.count <= QueryLimits.sortKeys else {
      throw InvalidValue("has over the limit of \(QueryLimits.sortKeys) keys")
    }
    for (place, signed) in names.enumerated() {
      let name = signed.hasPrefix("-") ? String(signed.dropFirst()) : signed
      if name == Self.shuffleName, selection.table.resource.field(named: name) == nil {
        guard signed == name, place == names.count - 1 else {
          throw InvalidValue("takes 'random' only as its last key, and without a direction")
        }
        let coefficients = ShufflePolynomial.coefficients(for: seed).map(StoredValue.integer)
        keys.append(Key(expression: SQL(raw: ShufflePolynomial.expression(of: "a.id"), values: coefficients)))
      } else {
        let expression = try expression(for: name, of: selection, in: tables)
        keys.append(Key(expression: expression, isDescending: signed != name, canBeUnset: name != CopyField.id.name))
      }
    }
    keys.append(Key(expression: "a.id", isDescending: keys.last?.isDescending ?? false))
  }

  private mutating func expression(for name: String, of selection: Selection, in tables: CopyTables) throws -> SQL {
    let links = selection.step?.links
    let isPosition = name == links?.relationship.position && selection.table.resource.field(named: name) == nil
    let path = try FieldPath(isPosition ? "link.\(name)" : name, from: selection.table, through: links, in: tables)
    try path.checkIsToOne()
    let alias = joins.alias(for: path.steps)
    if path.field == nil, let shelf = path.table.resource.shelfOrder, path.rest == [shelf.name],
      let column = path.table.sortColumn(named: shelf.name)
    {
      return "\(alias).\(column)"
    }
    let field = try path.endField()
    guard field.type != .longText, field.type != .textList else {
      throw path.refusal("has no order; use another field")
    }
    let column = path.column(of: field, in: alias)
    return field.isFolded ? path.sortColumn(of: field, in: alias) ?? "sort_key(\(column))" : column
  }

  /// The records after a place, or from the start. Those whose first key is set are a run of their own, because an
  /// index holds only those and can seek among them.
  /// - Parameter place: A value for each key.
  func runs(after place: [StoredValue]?) -> [Run] {
    guard var first = keys.first else { return [] }
    let rest = Array(keys.dropFirst())
    let isUnset: SQL = "\(first.expression) IS NULL"
    let unset = first.canBeUnset ? [Run(where: [isUnset], by: rest)] : []
    let isSet: [SQL] = first.canBeUnset ? ["\(first.expression) IS NOT NULL"] : []
    first.canBeUnset = false
    guard let place, let value = place.first else { return [Run(where: isSet, by: [first] + rest)] + unset }
    let winsTie = Self.follows(place.dropFirst(), by: rest[...])
    guard value != .null else { return unset.isEmpty ? [] : [Run(where: [isUnset, winsTie], by: rest)] }
    let conditions: [SQL] = [first.isBeyond(value, orEqual: true), "(\(first.isBeyond(value)) OR \(winsTie))"]
    return [Run(where: conditions, by: [first] + rest)] + unset
  }

  private static func follows(_ values: ArraySlice<StoredValue>, by keys: ArraySlice<Key>) -> SQL {
    guard let key = keys.first, let value = values.first else { return "0" }
    let winsTie: SQL = "(\(follows(values.dropFirst(), by: keys.dropFirst())) AND \(key.expression) IS \(value))"
    guard value != .null else { return winsTie }
    return "(\(winsTie) OR (\(key.isBeyond(value))) IS NOT 0)"
  }
}
