import MarqueeServices
import Testing

@Suite struct LoopFinderTests {
  @Test func `a tree has no loop`() { #expect(LoopFinder.loops(in: [2: 1, 3: 1, 4: 3]) == []) }

  @Test func `each loop is found once, without the records below it`() {
    #expect(LoopFinder.loops(in: [1: 2, 2: 3, 3: 2, 4: 3, 5: 5]) == [[2, 3], [5]])
  }
}
