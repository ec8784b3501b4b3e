/// Picks the first few of many elements that arrive in any order. It holds no more than twice as many as it picks.
struct FirstInOrder<Element> {
  private let limit: Int
  private let precedes: (Element, Element) -> Bool
  private let footprint: (Element) -> Int
  private let memory: WorkingMemory
  private var kept: [Element] = []
  private(set) var offeredCount = 0
  /// No element that comes after this one can be among the first.
  private(set) var cutoff: Element?

  /// - Parameter footprint: The bytes that an element holds on the heap.
  init(
    _ limit: Int, by precedes: @escaping (Element, Element) -> Bool, memory: WorkingMemory,
    footprint: @escaping (Element) -> Int = { _ in 0 }
  ) {
    self.limit = limit
    self.precedes = precedes
    self.memory = memory
    // An array takes twice its size while it grows.
    self.footprint = { 2 * MemoryLayout<Element>.stride + footprint($0) }
  }

  mutating func offer(_ element: Element) throws {
    offeredCount += 1
    if let cutoff, !precedes(element, cutoff) { return }
    try memory.add(footprint(element))
    kept.append(element)
    if kept.count == 2 * limit { cutoff = sorted().last }
  }

  /// The first elements of those that have been offered.
  mutating func sorted() -> [Element] {
    kept.sort(by: precedes)
    memory.remove(kept.dropFirst(limit).reduce(0) { $0 + footprint($1) })
    kept.removeLast(max(0, kept.count - limit))
    return kept
  }
}
