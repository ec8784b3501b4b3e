import MarqueeBudgets
import MarqueeJSON
import MarqueeModel

/// Writes records and pages as JSON, straight from the rows of their queries. It holds no record in memory.
///
///     var encoder = RecordJSONEncoder(reading: store, includeAddress: address)
///     let version = try encoder.record(1, as: Shape(films))
///     let body = try encoder.finish()
package struct RecordJSONEncoder: ~Copyable {
  /// Gives the address of the rest of a record's included page.
  package typealias IncludeAddress = (Shape.Include, _ parentID: Int, Cursor) -> String

  /// An included page that has been written, and may be needed again for the same parent.
  private struct WrittenPage: Hashable {
    let layout: ObjectIdentifier
    let relationship: Relationship
    let parentID: Int
  }

  package var json: JSONWriter
  /// Leaves out the fields that are `null` or an empty list.
  var omitsUnset = false
  private let store: any CatalogReader
  private let includeAddress: IncludeAddress
  private var recordCount = 0
  private var lastTimestamp: (seconds: Int, bytes: Range<Int>)?
  private var writtenPages: [WrittenPage: (bytes: Range<Int>, recordCount: Int, layout: Layout)] = [:]

  package init(reading store: any CatalogReader, capacity: Int = 1000, includeAddress: @escaping IncludeAddress) {
    self.store = store
    self.includeAddress = includeAddress
    json = JSONWriter(capacity: capacity, budget: store.answerMemory)
  }

  /// Starts another answer in the same buffer, as for each line of a download.
  package mutating func removeAll() {
    json.removeAll()
    recordCount = 0
    writtenPages = [:]
    lastTimestamp = nil
  }

  /// Ends the answer, and hands it over without copying it.
  package consuming func finish() throws -> Bytes {
    json.endLine()
    return try json.finish()
  }

  /// Returns the record's version. Throws if there is no such record.
  /// - Parameter extras: Members that go after the record's own.
  package mutating func record(_ id: Int, as shape: Shape, adding extras: JSONObject? = nil) throws -> Int {
    var version: Int?
    let store = store
    _ = try store.visitRecord(id, as: shape) { row, layout in
      version = try layout.versionColumn.map(row.integer)
      try beginRecord(row, layout: layout, isIncluded: false)
      for member in extras?.members ?? [] { json.member(member.key, member.value) }
      json.endObject()
    }
    guard let version else { throw try store.missing(id, in: shape.resource) }
    return version
  }

  /// Writes the first record of a selection, with its link if it has one. Returns its id, or `nil` if there is none.
  package mutating func firstRecord(of selection: Selection, as shape: Shape) throws -> Int? {
    var id: Int?
    let store = store
    _ = try store.visitPage(of: selection, in: Window(limit: 1), as: shape) { row, layout in
      id = try row.integer(at: layout.idColumn)
      try record(row, layout: layout)
    }
    return id
  }

  /// Returns the address of the next page, if there is one.
  package mutating func page(
    of selection: Selection, in window: Window, as shape: Shape, withTotal: Bool, address: (Cursor) -> String
  ) throws -> String? {
    let (count, cursor) = try beginPage(of: selection, in: window, as: shape, isIncluded: false)
    let holdsEveryMatch = if case .offset(0) = window.start { cursor == nil } else { false }
    let next = cursor.map(address)
    endPage(next: next, total: !withTotal ? nil : holdsEveryMatch ? count : try store.count(selection))
    return next
  }

  package mutating func record(_ row: any Row, layout: Layout) throws {
    try record(row, layout: layout, isIncluded: false)
  }

  private mutating func record(_ row: any Row, layout: Layout, isIncluded: Bool) throws {
    try beginRecord(row, layout: layout, isIncluded: isIncluded)
    json.endObject()
  }

  private mutating func beginRecord(_ row: any Row, layout: Layout, isIncluded: Bool) throws {
    try json.checkAnswerSize()
    json.beginObject()
    try write(layout.members, of: row, in: layout)
    if let linkMembers = layout.linkMembers {
      json.key("link")
      json.beginObject()
      try write(linkMembers, of: row, in: layout)
      json.endObject()
    }
    for include in layout.includes {
      switch include {
      case .record(let key, let inner):
        json.key(key, from: layout.keys)
        if case .null = row.stored(at: inner.idColumn) {
          json.null()
        } else {
          try count(records: 1)
          try record(row, layout: inner, isIncluded: true)
        }
      case .page(let key, let include, let totalColumn):
        json.key(key, from: layout.keys)
        let id = try row.integer(at: layout.idColumn)
        // A filter leaves the stored count as an upper bound, which is of use only if it is zero.
        let stored = try totalColumn.map(row.integer)
        let total = include.filter == nil || stored == 0 ? stored : nil
        try page(of: include, parentID: id, total: total, under: isIncluded ? layout : nil)
      }
    }
  }

  private mutating func write(_ members: [Layout.Member], of row: any Row, in layout: Layout) throws {
    let keys = layout.keys
    for member in members {
      let value = row.stored(at: member.column)
      if omitsUnset, case .null = value { continue }
      json.key(member.key, from: keys)
      // `case` is used because `==` on an enum of another module is a call, here for every value of every record.
      if case .timestamp = member.form, case .integer(let seconds) = value {
        write(timestamp: seconds)
      } else if case .computed = member.form {
        try write(computedAt: member.column, of: row, in: layout)
      } else {
        json.value(value, as: member.form)
      }
    }
  }

  @inline(never)
  private mutating func write(computedAt column: Int, of row: any Row, in layout: Layout) throws {
    guard let field = layout.field(at: column) else { return json.value(row.stored(at: column), as: .asStored) }
    json.value(field.json(of: try row.value(of: field, at: column)))
  }

  /// A time is copied if it is the same as the last, as it is in a record that has not changed since it was made.
  private mutating func write(timestamp seconds: Int) {
    if let lastTimestamp, lastTimestamp.seconds == seconds { return json.repeatValue(at: lastTimestamp.bytes) }
    let start = json.count
    json.value(.integer(seconds), as: .timestamp)
    lastTimestamp = (seconds, start..<json.count)
  }

  /// - Parameters:
  ///   - total: The stored count. Owned records and filtered pages have none, and are counted here.
  ///   - layout: The parent's layout, if the same parent may come again. Its page is then copied.
  private mutating func page(of include: Shape.Include, parentID: Int, total: Int?, under layout: Layout?) throws {
    let key = layout.map {
      WrittenPage(layout: ObjectIdentifier($0), relationship: include.relationship, parentID: parentID)
    }
    if let written = key.flatMap({ writtenPages[$0] }) {
      try count(records: written.recordCount)
      return json.repeatValue(at: written.bytes)
    }
    let start = json.count
    let countBefore = recordCount
    // The stored total tells how large the page will be before any of it is read.
    try count(records: min(total ?? 0, include.limit))
    let window = Window(sort: include.sort, limit: include.limit)
    let selection = total == 0 ? nil : Selection(include, of: parentID)
    let (size, cursor) = try beginPage(of: selection, in: window, as: include.shape, isIncluded: true)
    if total == nil { try count(records: size) }
    let counted = try total ?? (cursor == nil ? size : selection.map(store.count))
    // Without this mark, a record that is sent back would seem to drop the links that the filter has left out.
    if include.filter != nil { json.member("filtered", true) }
    endPage(next: cursor.map { includeAddress(include, parentID, $0) }, total: counted)
    if let key, let layout { writtenPages[key] = (start..<json.count, recordCount - countBefore, layout) }
  }

  /// - Parameter selection: `nil` for a page that is known to be empty.
  private mutating func beginPage(of selection: Selection?, in window: Window, as shape: Shape, isIncluded: Bool) throws
    -> (count: Int, cursor: Cursor?)
  {
    json.beginObject()
    json.key("data")
    json.beginArray()
    var pageCount: Int = 0
    var cursor: Cursor? = nil
    let store = store
    if let selection {
      cursor = try store.visitPage(of: selection, in: window, as: shape) { row, layout in
        pageCount += 1
        if !isIncluded { try count(records: 1) }
        try record(row, layout: layout, isIncluded: isIncluded)
      }
    }
    json.endArray()
    return (pageCount, cursor)
  }

  package mutating func endPage(next: String?, total: Int?) {
    json.member("next", JSONValue(next))
    if let total {
      json.key("total")
      json.integer(total)
    }
    json.endObject()
  }

  private mutating func count(records: Int) throws {
    recordCount += records
    guard recordCount <= QueryLimits.recordsInAnswer else {
      throw CatalogError(
        .tooManyRecords, "The answer would pass the limit of \(QueryLimits.recordsInAnswer) records.",
        remedy: .askForFewer)
    }
    try store.expect(records: recordCount)
  }
}

extension JSONWriter {
  /// Throws if the answer has passed its own limit, or the budget that all answers share.
  package func checkAnswerSize() throws {
    guard count <= QueryLimits.bytesInAnswer else { throw CatalogError.answerTooLarge }
    try checkBudget()
  }
}
