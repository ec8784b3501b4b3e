import Testing

@testable import MarqueeServices

@Suite struct ListOrderTests {
  @Test func `records without a position are numbered in their order`() {
    #expect(ListOrder.positions(of: [(9, nil), (8, nil)], among: []) == [9: 1, 8: 2])
  }

  @Test func `a record without a position goes after the one before it`() {
    #expect(ListOrder.positions(of: [(9, 10), (8, nil)], among: [(7, 3)]) == [9: 10, 8: 11])
  }

  @Test func `the first of two that ask for one position gets it`() {
    #expect(ListOrder.positions(of: [(9, 2), (8, 2), (7, 3)], among: []) == [9: 2, 8: 3, 7: 4])
  }

  @Test func `the others move down only as far as the next gap`() {
    #expect(ListOrder.positions(of: [(9, 1)], among: [(1, 1), (2, 2), (3, 5)]) == [9: 1, 1: 2, 2: 3])
  }

  @Test func `a stored tie that is not in the way stays`() {
    #expect(ListOrder.positions(of: [(9, 5)], among: [(1, 1), (2, 1)]) == [9: 5])
  }
}
