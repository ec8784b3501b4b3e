import MarqueeBudgets
import MarqueeJSON
import MarqueeModel

/// Writes the `records`, `links` and `deleted` of one page of a `Pull`, until the page is full.
struct PullPage: ~Copyable {
  /// A page ends with the record that takes it past this size.
  private static let byteLimit = 4 << 20
  /// The size of a page's links is known only once they are written, so their records are taken a few at a time.
  private static let recordsWithLinks = 100

  private let selection: SyncSelection
  private let store: any CatalogReader
  private var encoder: RecordJSONEncoder
  private var links: JSONWriter
  private var deleted: JSONObject = [:]
  private var userIDs: Set<Int> = []
  /// How many more records the page may hold.
  private var room: Int

  init(of selection: SyncSelection, limit: Int, omitsUnset: Bool, reading store: any CatalogReader) {
    self.selection = selection
    self.store = store
    room = limit
    // Only an included page has an address, and a part is no page.
    encoder = RecordJSONEncoder(reading: store, capacity: 32_000) { _, _, _ in "" }
    encoder.omitsUnset = omitsUnset
    links = JSONWriter(budget: store.answerMemory)
    encoder.json.beginObject()
  }

  private var isFull: Bool { room <= 0 || encoder.json.count + links.count >= Self.byteLimit }

  mutating func add(_ key: String, _ value: JSONValue) { encoder.json.member(key, value) }

  consuming func finish() throws -> Bytes {
    encoder.json.endObject()
    try encoder.json.checkAnswerSize()
    return try encoder.finish()
  }

  /// Returns where the next page goes on, or `nil` if the round is complete.
  /// - Parameter touched: `nil` to send every record.
  mutating func addRecords(_ touched: TouchedRecords?, after start: SyncPosition.Progress, renamedAfter seq: Int) throws
    -> SyncPosition.Progress?
  {
    var stop: SyncPosition.Progress?
    encoder.json.key("records")
    encoder.json.beginObject()
    links.beginObject()
    for (index, resource) in selection.all.enumerated() {
      encoder.json.key(resource.name)
      encoder.json.beginArray()
      links.key(resource.name)
      links.beginArray()
      deleted[resource.name] = []
      let firstID = index == start.resourceIndex ? start.lastID : 0
      if index >= start.resourceIndex, stop == nil {
        let lastID =
          try touched.map { try add($0, of: resource, after: firstID) } ?? addAll(of: resource, after: firstID)
        stop = lastID.map { SyncPosition.Progress(end: start.end, resourceIndex: index, lastID: $0) }
      }
      encoder.json.endArray()
      links.endArray()
    }
    if selection.resources.contains(where: \.isOwned) { try addUsers(renamedAfter: stop == nil ? seq : .max) }
    encoder.json.endObject()
    links.endObject()
    try links.checkBudget()
    encoder.json.key("links")
    links.withBuffer { encoder.json.encoded(utf8: $0.span) }
    add("deleted", .object(deleted))
    return stop
  }

  // MARK: Records

  /// Returns the last id that was dealt with if the page is full, and `nil` if no record is left.
  private mutating func addAll(of resource: Resource, after id: Int) throws -> Int? {
    var lastID = id
    while !isFull {
      let (ids, hasMore) = try write(
        resource, where: .test(.id, .ordered(.greater, .integer(lastID))), sendsEmptyLists: false)
      guard hasMore else { return nil }
      lastID = ids.last ?? lastID
    }
    return lastID
  }

  /// Returns the same as `addAll`.
  private mutating func add(_ touched: TouchedRecords, of resource: Resource, after id: Int) throws -> Int? {
    var waiting = touched.ids(of: resource).drop { $0 <= id }
    var lastID = id
    while !waiting.isEmpty {
      guard !isFull else { return lastID }
      let chunk = Array(waiting.prefix(min(room, Self.recordsWithLinks)))
      let (ids, hasMore) = try write(resource, where: .field(.id, isIn: chunk), sendsEmptyLists: true)
      let done = hasMore ? Array(chunk.prefix { $0 <= ids.last ?? 0 }) : chunk
      let missing = Set(done).subtracting(ids).intersection(touched.named[resource] ?? [])
      // A referenced record is also missing if nothing refers to it, which is no news to the device.
      let isWhole = selection.resources.contains(resource)
      let gone = missing.filter { isWhole || touched.vanished[resource]?[$0] != nil }
      try addDeleted(gone.subtracting(isWhole ? [] : try store.existingIDs(of: resource, among: gone)), of: resource)
      waiting = waiting.dropFirst(done.count)
      lastID = done.last ?? lastID
    }
    return nil
  }

  /// Writes the first matches with their links. Returns their ids, and whether further records match.
  private mutating func write(_ resource: Resource, where condition: Condition, sendsEmptyLists: Bool) throws -> (
    ids: [Int], hasMore: Bool
  ) {
    var shape = Shape(resource)
    for relationship in resource.relationships where relationship.target.isPart { try shape.include(relationship.name) }
    let lists = selection.linkLists(of: resource)
    let kept = selection.condition(on: resource)
    let wanted = Selection(resource, where: kept == .always ? condition : .and([condition, kept]))
    var ids: [Int] = []
    var isCutShort = false
    let store = store
    let window = Window(limit: lists.isEmpty ? QueryLimits.pageSize : Self.recordsWithLinks)
    let cursor = try store.visitPage(of: wanted, in: window, as: shape) { row, layout in
      guard !isFull else { return isCutShort = true }
      try encoder.record(row, layout: layout)
      ids.append(try row.integer(at: layout.idColumn))
      if resource.isOwned, let userID = layout.value(of: .userID, in: row).integer { userIDs.insert(userID) }
      room -= 1
    }
    for relationship in lists where !ids.isEmpty {
      try addLinks(across: relationship, of: ids, sendsEmptyLists: sendsEmptyLists)
    }
    return (ids, isCutShort || cursor != nil)
  }

  private mutating func addLinks(across relationship: Relationship, of ids: [Int], sendsEmptyLists: Bool) throws {
    let relations = try Relations.read(relationship, of: ids, in: store)
    for id in ids where sendsEmptyLists || relations[id] != nil {
      links.beginObject()
      links.member("id", JSONValue(id))
      links.member("relationship", .string(relationship.name))
      links.key("related")
      links.beginArray()
      for link in relations[id]?.links ?? [] {
        links.beginObject()
        links.key("id")
        links.integer(link.key.memberID)
        links.fields(of: link)
        links.endObject()
      }
      links.endArray()
      links.endObject()
    }
  }

  private mutating func addDeleted(_ ids: Set<Int>, of resource: Resource) throws {
    guard !ids.isEmpty else { return }
    let entries: [JSONValue] = try ids.sorted().map { id in
      // The feed does not tell of merges among another user's records either.
      guard let survivor = try store.survivor(of: resource, id: id), !resource.isOwned || store.viewer.owns(survivor)
      else { return ["id": JSONValue(id)] }
      return ["id": JSONValue(id), "mergedInto": JSONValue(survivor.id)]
    }
    deleted[resource.name] = .array((deleted[resource.name]?.array ?? []) + entries)
    room -= entries.count
  }

  // MARK: Users

  /// Sends the users of the page's records, and the renamed users of any other records that the viewer sees.
  private mutating func addUsers(renamedAfter seq: Int) throws {
    let store = store
    for id in try store.userIDs(renamedAfter: seq) {
      let isKnown = try selection.resources.contains { resource in
        try resource.isOwned && !store.first(1, of: Selection(resource, where: .equals(.userID, .integer(id)))).isEmpty
      }
      if isKnown || id == store.viewer.userID { userIDs.insert(id) }
    }
    let users: [JSONValue] = try userIDs.sorted().compactMap(store.account).map {
      ["id": JSONValue($0.id), "name": .string($0.name)]
    }
    add(Resource.users.name, .array(users))
  }
}
