import Testing

@Suite struct MixedModelTests {
  @Test(arguments: 0..<(Environment.number("MIXED_SEEDS") ?? 8))
  func `writes, imports, merges, undos, redos and schema changes can follow each other in any order`(seed: Int) throws {
    var run = try MixedRun(seed: seed)
    for _ in 0..<15 { try run.write() }
    for _ in 0..<70 {
      switch run.writes.random.integer(0...19) {
      case 0...5: try run.write()
      case 6...7: try run.importRows()
      case 8...9: try run.merge()
      case 10...11: try run.undoAny()
      case 12...14: try run.undoNewest()
      case 15: try run.redo()
      default: try run.changeSchema()
      }
    }
    while !run.undoable.isEmpty { try run.undoNewest() }
    try run.finish()
  }
}
