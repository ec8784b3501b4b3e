import Foundation
import MarqueeModel

/// A command's operands and options, from the command line or else the environment.
struct Arguments {
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]
  /// The variable that an option came from, for messages.
  private var sources: [String: String] = [:]

  init(_ words: [String], for command: Command) throws {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      if word.hasPrefix("-"), word != "-" {
        try read(word, then: &rest, options: command.options)
      } else {
        operands.append(word)
      }
    }
    for option in command.options where values[option.name] == nil {
      // Kubernetes sets MARQUEE_PORT to an address of its own when a service is named marquee.
      guard let variable = option.variable, let value = ProcessInfo.processInfo.environment[variable], !value.isEmpty,
        !value.hasPrefix("tcp://")
      else { continue }
      values[option.name] =
        option.isRepeatable ? value.listEntries : [value]
      sources[option.name] = variable
    }
    let allowed = command.operands.map { $0.hasSuffix("...") ? Int.max : 1 } ?? 0
    if let extra = operands.dropFirst(allowed).first {
      throw UsageError("\(extra.contains("://") ? "the URL" : extra.quoted) is one argument too many")
    }
    if let name = command.operands, operands.isEmpty, !name.hasPrefix("[") {
      throw UsageError("\(command.name) needs \(name)")
    }
  }

  private mutating func read(_ word: String, then rest: inout ArraySlice<String>, options: [Option]) throws {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard let option = options.first(where: { "--\($0.name)" == parts[0] }) else {
      throw UsageError(
        "\(parts[0].quoted) is not an option. \(parts[0].suggestion(from: options.map { "--\($0.name)" }))")
    }
    let following =
      option.placeholder == nil
      ? "true" : rest.first?.hasPrefix("--") == false && parts.count == 1 ? rest.popFirst() : nil
    guard let value = parts.dropFirst().first ?? following, !value.isEmpty else {
      throw UsageError("\(parts[0]) needs \(option.placeholder ?? "a value")")
    }
    guard option.isRepeatable || values[option.name] == nil else {
      throw UsageError("\(parts[0]) is given twice; give it once")
    }
    values[option.name, default: []].append(value)
  }

  func texts(_ name: String) -> [String] { values[name] ?? [] }
  func isFromVariable(_ name: String) -> Bool { sources[name] != nil }
  func text(_ name: String) -> String? { values[name]?.first }

  func values<Value>(_ name: String, expecting expected: String, _ read: (String) -> Value?) throws -> [Value] {
    try texts(name).map { text in
      guard let value = read(text) else {
        throw UsageError("\(sources[name] ?? "--\(name)") must be \(expected), not \(text.quoted)")
      }
      return value
    }
  }

  func value<Value>(_ name: String, expecting expected: String, _ read: (String) -> Value?) throws -> Value? {
    try values(name, expecting: expected, read).first
  }

  func flag(_ name: String, default isOn: Bool = false) throws -> Bool {
    let meanings = [
      "true": true, "on": true, "yes": true, "1": true, "false": false, "off": false, "no": false, "0": false,
    ]
    return try value(name, expecting: "on or off") { meanings[$0.lowercased()] } ?? isOn
  }

  func integer(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
    try value(name, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
      Int(digits: $0.utf8).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  func duration(_ name: String) throws -> Duration? {
    try value(name, expecting: "a time such as 10s or 500ms") {
      Self.amount($0, units: ["": 1000, "s": 1000, "ms": 1, "m": 60_000])
    }
    .map(Duration.milliseconds)
  }

  func size(_ name: String) throws -> Int? {
    var units = ["": 1, "b": 1]
    for (power, prefix) in zip(1..., ["k", "m", "g", "t"]) {
      for suffix in ["", "b", "ib"] { units[prefix + suffix] = 1 << (10 * power) }
    }
    return try value(name, expecting: "a size such as 500MiB or 4GiB") { Self.amount($0, units: units) }
  }

  private static func amount(_ text: String, units: [String: Int]) -> Int? {
    let number = text.prefix { $0.isNumber || $0 == "." }
    guard let value = Double(number), let unit = units[text.dropFirst(number.count).trimmed.lowercased()] else {
      return nil
    }
    return (1..<1e15).contains(value * Double(unit)) ? Int(value * Double(unit)) : nil
  }
}
