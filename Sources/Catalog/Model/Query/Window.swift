/// Which run of a list to read.
///
///     Window(sort: try Sort("-releaseYear", of: films), limit: 20, start: .after(cursor))
package struct Window: Sendable {
  package enum Start: Sendable {
    case offset(Int)
    case after(Cursor)
  }

  package var sort: Sort
  package var limit: Int
  package var start: Start

  package init(sort: Sort = .byID, limit: Int, start: Start = .offset(0)) {
    self.sort = sort
    self.limit = limit
    self.start = start
  }

  /// How many records are passed over, which after a cursor is none.
  package var offset: Int { if case .offset(let offset) = start { offset } else { 0 } }
}

/// How many records have each value of a field, the largest groups first.
package struct Tally: Sendable {
  package let groups: [(value: Value, count: Int)]
  /// How many groups there are, shown or not.
  package let groupCount: Int

  package init(groups: [(value: Value, count: Int)], groupCount: Int) {
    self.groups = groups
    self.groupCount = groupCount
  }
}
