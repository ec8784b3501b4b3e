import Testing

extension Program {
  /// Runs a tool that must succeed, and returns what it printed.
  @discardableResult
  static func output(of words: [String], input: [UInt8] = []) throws -> String {
    let program = try Program(words, input: input)
    try #require(program.status == 0, "\(words[0]) failed: \(program.log)")
    return program.output
  }
}
