import MarqueeModel

/// Collects the records that a request moves within a tree. The request fails at its end if one of them is in a loop.
///
/// A batch may therefore make a loop and break it again. New records are not collected, because an older record can
/// come to point at a new one only by being moved. So an export that holds a loop still loads.
final class Trees: WriteObserver {
  private let store: any CatalogReader
  private var moved: [Relationship: Set<Int>] = [:]

  init(store: any CatalogReader) { self.store = store }

  func observe(_ mutation: Mutation) {
    guard case .update(let record, let changes, _) = mutation else { return }
    for tree in record.resource.relationships where tree.isTree && tree.key.flatMap(changes.given) != nil {
      moved[tree, default: []].insert(record.id)
    }
  }

  /// Throws only for a loop that contains a moved record. Moving a record below a loop that already existed is allowed.
  func check() throws {
    guard !moved.isEmpty else { return }
    for (tree, ids) in exchange(&moved, with: [:]) {
      guard let key = tree.key else { continue }
      var finder = LoopFinder()
      for id in ids.sorted() {
        let loop = try finder.loop(above: id) { try store.record(tree.source, id: $0)?[key].integer }
        guard let loop, loop.contains(where: ids.contains) else { continue }
        let records = try store.records(tree.source, ids: Array(loop.prefix([Record].listedInError)))
        throw CatalogError(
          .loop,
          "'\(tree.name)' would lead in a loop through \(tree.source.counted(loop.count)): "
            + "\(records.listed(of: loop.count)). Give one of them another \(tree.name) first"
            + (tree.isOwn ? ", or declare the relationship with \"allowLoops\": true." : "."),
          facts: .records(records, total: loop.count))
      }
    }
  }
}

/// Finds the loops among records that each have at most one parent. It looks at each record once.
///
///     LoopFinder.loops(in: [1: 2, 2: 3, 3: 2])  // [[2, 3]]
package struct LoopFinder {
  private var seen: Set<Int> = []

  /// - Parameter parents: The id of each record's parent, by the record's id.
  package static func loops(in parents: [Int: Int]) -> [[Int]] {
    var finder = LoopFinder()
    return parents.keys.sorted().compactMap { finder.loop(above: $0) { parents[$0] } }
  }

  /// Follows a record's parents, and returns the loop that they lead to. Returns `nil` if there is no loop, or if an
  /// earlier call has returned it.
  mutating func loop(above id: Int, parent: (Int) throws -> Int?) rethrows -> [Int]? {
    var path: [Int] = []
    var next: Int? = id
    while let current = next, seen.insert(current).inserted {
      path.append(current)
      next = try parent(current)
    }
    return next.flatMap(path.firstIndex).map { Array(path[$0...]) }
  }
}
