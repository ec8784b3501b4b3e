/// A value that records can be sorted or grouped by.
package struct SortKey: Hashable, Sendable {
  package enum Source: Hashable, Sendable {
    case own
    /// The record at the end of a path of to-one relationships.
    case related([Relationship])
    /// The link through which the record is reached.
    case link
  }

  package let source: Source
  package let field: Field
  package var isDescending = false

  package init(_ field: Field, source: Source = .own) {
    self.source = source
    self.field = field
  }

  /// Reads a field or a dotted path to one. A list reached `through` links can also be sorted by their fields.
  package init(_ name: String, of resource: Resource, through: Relationship? = nil, allowsLists: Bool = false)
    throws(InvalidValue)
  {
    let position = through?.junction?.position
    if let position, name == position.name, resource.field(named: name) == nil {
      self.init(position, source: .link)
      return
    }
    let path = try FieldPath(name, from: resource, through: through?.junction)
    if let order = path.resource.shelfOrder, path.field == nil, path.rest == [order.field.name],
      !path.relationships.contains(where: \.isToMany)
    {
      guard !allowsLists else { throw InvalidValue("is only an order; use '\(order.source.name)'") }
      self.init(order.field, source: path.relationships.isEmpty ? .own : .related(path.relationships))
      return
    }
    guard let field = path.field else {
      throw path.missingField(otherNames: [position, resource.shelfOrder?.field].compactMap { $0?.name })
    }
    guard path.rest.isEmpty else { throw InvalidValue("must end at the field '\(field.name)'") }
    if let many = path.relationships.first(where: \.isToMany) {
      throw InvalidValue(
        "crosses '\(many.name)', which has many values; "
          + (many.counter.map { "use a count such as \($0.name)" } ?? "list \(many.target.name) instead"))
    }
    guard field.isSortable || (allowsLists && field.isList) else {
      throw InvalidValue("is \(field.isList ? "a list" : "a long text"), which has no order; use another field")
    }
    self.init(field, source: path.isOnLink ? .link : path.relationships.isEmpty ? .own : .related(path.relationships))
  }

  package var canBeUnset: Bool { if case .related = source { true } else { field.canBeUnset } }

  package var text: String {
    let name =
      switch source {
      case .related(let path): (path.map(\.name) + [field.name]).joined(separator: ".")
      case .link: "link.\(field.name)"
      case .own: field.name
      }
    return isDescending ? "-\(name)" : name
  }
}

/// A total order on records: unset values come last in both directions, and ties go by id.
package enum Sort: Hashable, Sendable {
  /// The last key is the id.
  case keys([SortKey])
  /// Exact labels, then hits in labels, then the rest.
  case relevance
  /// By the keys, if there are any, and among their ties in an order that only the seed and the ids decide.
  case shuffled([SortKey], seed: Int)

  private static let shuffleName = "random"
  package static let byID = Sort.keys([SortKey(.id)])

  /// Reads keys that are separated by commas, each with a `-` in front if it is descending. The last may be
  /// `random`, which gives a shuffle with the seed 0, unless a field has that name.
  package init(_ text: String, of resource: Resource, through: Relationship? = nil) throws(InvalidValue) {
    let names = text.parts(separatedBy: ",").map(\.trimmed)
    guard names.count <= QueryLimits.sortKeys else {
      throw InvalidValue("has over the limit of \(QueryLimits.sortKeys) keys")
    }
    var keys: [SortKey] = []
    for (place, signed) in names.enumerated() {
      let name = signed.hasPrefix("-") ? String(signed.dropFirst()) : signed
      do {
        keys.append(try SortKey(name, of: resource, through: through))
      } catch  where name == Self.shuffleName && resource.field(named: name) == nil {
        guard signed == name else { throw InvalidValue("has '-random', but a shuffle has no direction; use 'random'") }
        guard place == names.count - 1 else {
          throw InvalidValue("has a key after 'random', which leaves no ties to order; put 'random' last")
        }
        self = .shuffled(keys, seed: 0)
        return
      } catch {
        throw InvalidValue("has a key that cannot be used: \(error.sentence(about: name))")
      }
      keys[keys.count - 1].isDescending = signed.hasPrefix("-")
    }
    var tieBreaker = SortKey(.id)
    tieBreaker.isDescending = keys.last?.isDescending ?? false
    keys.append(tieBreaker)
    let decisive = keys.firstIndex { $0.field == .id && $0.source == .own } ?? keys.count - 1
    self = .keys(Array(keys[...decisive]))
  }

  /// The seed, if this is a shuffle.
  package var seed: Int? { if case .shuffled(_, let seed) = self { seed } else { nil } }

  /// The same shuffle with another seed. Any other order stays as it is.
  package func withSeed(_ seed: Int) -> Sort {
    if case .shuffled(let keys, _) = self { .shuffled(keys, seed: seed) } else { self }
  }

  /// The form that `init(_:of:through:)` reads.
  package var text: String {
    if case .shuffled(let keys, _) = self { return (keys.map(\.text) + [Self.shuffleName]).joined(separator: ",") }
    guard case .keys(let keys) = self else { return "" }
    let isTieBreakImplied = keys.count > 1 && keys[keys.count - 1].isDescending == keys[keys.count - 2].isDescending
    return keys.dropLast(isTieBreakImplied ? 1 : 0).map(\.text).joined(separator: ",")
  }

  /// The order when a request names none.
  package static func standard(through relationship: Relationship?, isSearch: Bool = false) -> Sort {
    if isSearch { return .relevance }
    if let place = relationship?.target.matchRule.place, relationship?.targetKey == place.series {
      return .keys([place.season, place.number, .id].map { SortKey($0) })
    }
    guard case .junction(let junction, from: .owner) = relationship?.storage, let position = junction.position else {
      return .byID
    }
    return .keys([SortKey(position, source: .link), SortKey(.id)])
  }
}
