/// Works out the positions in one ordered list after a request, in such a way that the request makes no tie.
///
///     // Record 7 asks for position 1, where record 5 is. Record 8 asks for none.
///     ListOrder.positions(of: [(7, 1), (8, nil)], among: [(5, 1), (6, 4)])  // [7: 1, 5: 2, 8: 5]
enum ListOrder {
  /// Returns a position for each requested record, and for each of the others that has to move.
  /// - Parameters:
  ///   - requested: The records that the request places, in its order. Of two that ask for one position, the first
  ///     gets it. A record that asks for none goes after the others and after those requested before it.
  ///   - others: The rest of the list, in its present order. They move down only as far as they must.
  static func positions(of requested: [(id: Int, position: Int?)], among others: [(id: Int, position: Int)])
    -> [Int: Int]
  {
    var positions: [Int: Int] = [:]
    var last = 0
    let asked = requested.compactMap { entry in entry.position.map { (id: entry.id, position: $0) } }
    for (id, position) in asked.sorted(by: { $0.position < $1.position }) {
      last = max(position, last + 1)
      positions[id] = last
    }
    let taken = Set(positions.values)
    func firstFree(from start: Int) -> Int { (start...).first { !taken.contains($0) } ?? start }

    last = 0
    for (id, position) in others where position <= last || taken.contains(position) {
      last = firstFree(from: max(position, last + 1))
      positions[id] = last
    }
    last = max(last, others.last?.position ?? 0)
    for (id, _) in requested {
      let position = positions[id] ?? firstFree(from: last + 1)
      positions[id] = position
      last = max(last, position)
    }
    return positions
  }
}
