import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// A query's parameters. A route takes those it knows; any that is left over is a fault, as is each bad value.
struct Parameters: Sendable {
  /// As they were sent.
  let all: [QueryItem]
  private var remaining: [QueryItem]
  private var faults: [Fault] = []
  /// The names that a mistyped one may have meant.
  private(set) var knownNames: [String] = []

  init(query: String) throws {
    do {
      all = try QueryString.decode(query)
    } catch {
      throw Problem.parameter(
        error.name, "\(error.name.quoted) is not percent-encoded UTF-8. Write a literal % as %25.")
    }
    remaining = all
  }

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
    guard !remaining.isEmpty else { return [] }
    if knownNames.isEmpty { knownNames.reserveCapacity(16) }
    knownNames.append(name)
    return take { $0.name == name }.map(\.value)
  }

  /// The entries of a comma-separated list, which may be given in several parts.
  mutating func list(_ name: String) -> [String] { values(name).flatMap(\.listEntries) }

  mutating func text(_ name: String) -> String? {
    let values = values(name)
    if values.count > 1 { refuse(name, "is given \(values.count) times; give it once") }
    return values.first
  }

  mutating func value<Value>(_ name: String, _ read: (String) throws(InvalidValue) -> Value) -> Value? {
    text(name).flatMap { text in checking(name) { () throws(InvalidValue) in try read(text) } }
  }

  mutating func flag(_ name: String) -> Bool { value(name, Bool.init(flag:)) ?? false }

  mutating func integer(_ name: String, in range: ClosedRange<Int>) -> Int? {
    value(name) { text throws(InvalidValue) in try Int(text, in: range) }
  }

  mutating func choice<Choice>(_ name: String, from choices: KeyValuePairs<String, Choice>) -> Choice? {
    value(name) { text throws(InvalidValue) in
      guard let choice = choices.first(where: { $0.key == text }) else {
        throw InvalidValue("must be one of \(choices.map(\.key).joined(separator: ", ")), not \(text.quoted)")
      }
      return choice.value
    }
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

  /// Adds to each fault so far whose parameter has the name of a field how to filter by that field.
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

extension String {
  var listEntries: [String] { parts(separatedBy: ",").map(\.trimmed).filter { !$0.isEmpty } }
}

extension Int {
  init(_ text: String, in range: ClosedRange<Int>) throws(InvalidValue) {
    guard let value = Int(digits: text.utf8), range.contains(value) else {
      let end = range.upperBound == .max ? "" : " to \(range.upperBound)"
      throw InvalidValue("must be a whole number from \(range.lowerBound)\(end), not \(text.quoted)")
    }
    self = value
  }
}
