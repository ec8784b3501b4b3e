import MarqueeModel

/// Pairs the objects of one list with a parent's present children, each child once.
///
/// An object first gets a child that has all its values. Failing that, it gets a child that has its label, and whose
/// other fields either have its values or are unset. Objects with more values choose first.
struct ChildChoice {
  /// The children that have the same marks at some places.
  private struct Kind: Hashable {
    let places: [Int]
    let marks: [Namesakes.Mark]
  }

  private let children: Namesakes
  private let resource: Resource
  private var taken: Set<Int>
  /// The children of each kind that has been looked at, in the order in which they are given out.
  private var queues: [Kind: ArraySlice<Int>] = [:]
  /// The children that an earlier object will need in the second round. Other objects take them last.
  private var reserved: Set<Int> = []
  private var reservedKinds: Set<Kind> = []

  /// - Parameter taken: The children that the list names by an id or a unique value.
  init(among children: Namesakes, of resource: Resource, taken: Set<Int>) {
    self.children = children
    self.resource = resource
    self.taken = taken
  }

  /// Returns a child's id for each object, or `nil` if the object is new.
  /// - Parameter fits: A further test of the object at a place in the list against the child with an id.
  mutating func choose(for objects: [Assignments], where fits: (_ place: Int, _ id: Int) throws -> Bool) rethrows
    -> [Int?]
  {
    let fields = resource.writableFields
    let marks = objects.map { values in fields.map { Namesakes.mark(of: values[$0]) } }
    let given = marks.map { marks in marks.indices.filter { marks[$0] != Namesakes.unset } }
    let order = objects.indices.sorted {
      given[$0].count != given[$1].count
        ? given[$0].count > given[$1].count : given[$0].lexicographicallyPrecedes(given[$1])
    }
    let label = fields.firstIndex { $0 == resource.labelField }
    func groups(for index: Int, mayFill: Bool) -> [(kind: Kind, ids: Set<Int>)] {
      guard !mayFill || label.map(given[index].contains) == true else { return [] }
      let allowed = given[index].map { ($0, [marks[index][$0]] + (mayFill && $0 != label ? [Namesakes.unset] : [])) }
      return children.groupsByMarks(with: Dictionary(uniqueKeysWithValues: allowed))
        .map { (Kind(places: given[index], marks: $0.marks), $0.ids) }
    }

    var chosen = [Int?](repeating: nil, count: objects.count)
    for index in order {
      chosen[index] = try take(from: groups(for: index, mayFill: false)) { try fits(index, $0) }
      guard chosen[index] == nil else { continue }
      for (kind, ids) in groups(for: index, mayFill: true) where reservedKinds.insert(kind).inserted {
        reserved.formUnion(ids)
      }
    }
    for index in order where chosen[index] == nil {
      chosen[index] = try take(from: groups(for: index, mayFill: true)) { try fits(index, $0) }
    }
    return chosen
  }

  /// Takes the oldest free child of the kind that leaves the fewest fields to fill.
  private mutating func take(from groups: [(kind: Kind, ids: Set<Int>)], where fits: (Int) throws -> Bool) rethrows
    -> Int?
  {
    var best: (unsetCount: Int, id: Int)?
    for (kind, ids) in groups {
      let all = queues[kind] ?? (ids.subtracting(reserved).sorted() + ids.intersection(reserved).sorted())[...]
      let queue = all.drop(while: taken.contains)
      queues[kind] = queue
      guard let id = try queue.first(where: { try !taken.contains($0) && fits($0) }) else { continue }
      let candidate = (kind.marks.count { $0 == Namesakes.unset }, id)
      if best.map({ candidate < $0 }) ?? true { best = candidate }
    }
    if let best { taken.insert(best.id) }
    return best?.id
  }
}
