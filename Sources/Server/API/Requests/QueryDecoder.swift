import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// Hands out a query's items and collects the faults. Each bad value is a fault, and so is each item that no
/// `Parameter` takes.
struct QueryDecoder: Sendable {
  private var remaining: [QueryItem]
  private var faults: [Fault] = []
  /// The names that have been asked for so far. They are suggested when an item's name is unknown.
  private(set) var knownNames: [String] = []

  init(_ items: [QueryItem]) { remaining = items }

  var isEmpty: Bool { remaining.isEmpty }

  /// The distinct names that have not been taken yet and have a prefix.
  func names(startingWith prefix: String) -> [String] {
    Set(remaining.map(\.name).filter { $0.hasPrefix(prefix) }).sorted()
  }

  mutating func take(where matches: (QueryItem) -> Bool) -> [QueryItem] {
    guard remaining.contains(where: matches) else { return [] }
    defer { remaining.removeAll(where: matches) }
    return remaining.filter(matches)
  }

  mutating func values(_ name: String) -> [String] {
    guard let first = takeFirst(name) else { return [] }
    return [first] + take { $0.name == name }.map(\.value)
  }

  mutating func text(_ name: String) -> String? {
    guard let first = takeFirst(name) else { return nil }
    let others = take { $0.name == name }
    if !others.isEmpty { refuse(name, "is given \(others.count + 1) times; give it once") }
    return first
  }

  private mutating func takeFirst(_ name: String) -> String? {
    guard !remaining.isEmpty else { return nil }
    if knownNames.isEmpty { knownNames.reserveCapacity(16) }
    knownNames.append(name)
    return remaining.firstIndex { $0.name == name }.map { remaining.remove(at: $0).value }
  }

  mutating func value<Value>(_ name: String, _ read: (String) throws(InvalidValue) -> Value) -> Value? {
    text(name).flatMap { text in checking(name) { () throws(InvalidValue) in try read(text) } }
  }

  /// Does some work on a parameter's value, and notes a failure as that parameter's fault.
  @discardableResult
  mutating func checking<Value>(_ name: String, _ work: () throws(InvalidValue) -> Value) -> Value? {
    do {
      return try work()
    } catch {
      refuse(name, error.reason)
      return nil
    }
  }

  /// - Parameter reason: Worded to follow the name.
  mutating func refuse(_ name: String, _ reason: String) {
    faults.append(Fault(parameter: name, InvalidValue(reason).sentence(about: name)))
  }

  /// Refuses each item that has one of these names.
  mutating func refuse(anyOf names: [String], _ reason: String) {
    for item in take(where: { names.contains($0.name) }) { refuse(item.name, reason) }
  }

  /// Refuses every item with an empty value, which often comes from a variable that was never set. Returns whether
  /// there was any.
  @discardableResult
  mutating func refuseBlanks() -> Bool {
    let blanks = take { $0.value.trimmed.isEmpty }
    for item in blanks {
      refuse(item.name, "is empty, which a bulk write takes for a mistake; give it a value or leave it out")
    }
    return !blanks.isEmpty
  }

  /// Adds advice to each fault whose parameter is also the name of a field. If a resource has a field `limit`, the
  /// advice says to filter by it with `limit.eq=VALUE`.
  mutating func explainFilters(on resource: Resource) {
    for (index, fault) in faults.enumerated() {
      guard case .parameter(let name) = fault.place, resource.field(named: name) != nil else { continue }
      faults[index] = Fault(
        parameter: name, "\(fault.cause) To filter by the field of that name, write \(name).eq=VALUE.")
    }
  }

  /// Throws every fault at once.
  mutating func finish() throws {
    if remaining.isEmpty, faults.isEmpty { return }
    for item in take(where: { _ in true }).prefix(Fault.limit) {
      refuse(item.name, "is not a parameter of this route. \(item.name.suggestion(from: knownNames))")
    }
    guard faults.isEmpty else { throw CatalogError(.invalidParameter, faults: faults) }
  }
}
