import MarqueeClient
import MarqueeText

/// Hands out a request's parameters, so that one which nothing has asked for can be refused.
struct UnreadParameters {
  private var pairs: [(name: String, value: String)]

  init(_ parameters: Parameters) { pairs = parameters.pairs }

  mutating func take(where matches: (_ name: String) -> Bool) -> [(name: String, value: String)] {
    defer { pairs.removeAll { matches($0.name) } }
    return pairs.filter { matches($0.name) }
  }

  /// Reads each value of a parameter that may be repeated. An `InvalidValue` becomes a `Problem` about the parameter.
  mutating func each<Value>(_ name: String, _ read: (String) throws -> Value) throws -> [Value] {
    try Self.checking(name) { try take { $0 == name }.map { try read($0.value) } }
  }

  /// Reads the entries of a parameter, which are separated by commas.
  mutating func list<Value>(_ name: String, _ read: ([String]) throws -> Value) throws -> Value {
    let entries = take { $0 == name }.flatMap(\.value.listEntries)
    return try Self.checking(name) { try read(entries) }
  }

  mutating func one<Value>(_ name: String, _ read: (String) throws -> Value) throws -> Value? {
    let values = try each(name, read)
    guard values.count <= 1 else { throw Problem.invalid(parameter: name, "is given several times; give it once") }
    return values.first
  }

  mutating func integer(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
    try one(name) { try Int($0, in: range) }
  }

  func finish() throws {
    guard let name = pairs.first?.name else { return }
    throw Problem.invalid(
      parameter: name, "is not a parameter that the copy takes here; leave it out, or ask the server")
  }

  private static func checking<Value>(_ name: String, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch let error as InvalidValue {
      throw Problem.invalid(parameter: name, error.reason)
    }
  }
}

extension Parameters {
  /// Adds a seed if there may be a shuffle that has none, so that `next` carries it.
  var withSeed: Parameters {
    let mayShuffle = pairs.contains { $0.name.hasPrefix("sort") && $0.value.contains(Ordering.shuffleName) }
    return mayShuffle && self["seed"] == nil ? self + ["seed": String(Int.random(in: 0..<1_000_000_000))] : self
  }
}
