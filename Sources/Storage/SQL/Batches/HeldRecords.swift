import MarqueeModel

/// The records of one resource that a batch has read or created.
final class HeldRecords {
  /// Finds records by their value in one field.
  final class Index {
    let field: Field
    /// What the database answered for a key, and the limit that it was asked with. New records are left out.
    var stored: [String: (ids: [Int], limit: Int)] = [:]
    fileprivate(set) var new: [String: [Int]] = [:]

    init(on field: Field) { self.field = field }

    /// Two values have the same key if the database takes them for equal.
    func key(of value: Value) -> String {
      switch value {
      case .text(let text): field.isFolded ? text.folded : text
      case .integer(let number): String(number)
      case .decimal(let number): String(number)
      case .null, .list: ""
      }
    }

    fileprivate func keys(of record: Record) -> [String] {
      if let nameKeys = record.resource.nameKeys, nameKeys.field == field {
        return nameKeys.keys(of: record).map(String.init)
      }
      let value = record[field]
      return field.isList ? value.list.map(\.folded) : value.isSet ? [key(of: value)] : []
    }

    fileprivate func add(_ record: Record) {
      for key in keys(of: record) { new[key, default: []].append(record.id) }
    }

    /// Takes over the keys of the records from an id on, which saves working them out again.
    fileprivate func carryOver(from earlier: Index, firstID: Int) {
      for (key, ids) in earlier.new {
        let carried = (ids.first ?? 0) >= firstID ? ids : ids.filter { $0 >= firstID }
        if !carried.isEmpty { new[key] = carried }
      }
    }
  }

  private var records: [Int: Record] = [:]
  /// The records that the batch has created, in order. Parts are not among them.
  private var newIDs: [Int] = []
  /// How many of `newIDs` were carried over from the previous batch.
  private var carriedCount = 0
  private var unwrittenIDs: Set<Int> = []
  private var indexes: [Index] = []

  subscript(id: Int) -> Record? { records[id] }

  var storedIDs: [Int] { records.keys.filter { !isNew($0) } }
  func isNew(_ id: Int) -> Bool { id >= newIDs.first ?? .max }
  func isUnwritten(_ id: Int) -> Bool { unwrittenIDs.contains(id) }

  func index(on field: Field) -> Index {
    if let index = indexes.first(where: { $0.field == field }) { return index }
    let index = Index(on: field)
    for id in newIDs { if let record = records[id] { index.add(record) } }
    indexes.append(index)
    return index
  }

  func noteRead(_ record: Record) { if !isNew(record.id) { records[record.id] = record } }

  private var created: [Record] { newIDs.dropFirst(carriedCount).compactMap { records[$0] } }

  func reserve(_ count: Int) { records.reserveCapacity(records.count + count) }

  func add(_ record: Record) {
    unwrittenIDs.insert(record.id)
    if record.resource.isPart { records[record.id] = record } else { addNew(record) }
  }

  /// Adds the records that the previous batch created. It must be called before any record is added.
  func carryOver(from earlier: HeldRecords) {
    let created = earlier.created
    guard let firstID = created.first?.id else { return }
    for record in created { records[record.id] = record }
    newIDs = created.map(\.id)
    carriedCount = created.count
    for index in indexes { index.carryOver(from: earlier.index(on: index.field), firstID: firstID) }
  }

  private func addNew(_ record: Record) {
    records[record.id] = record
    newIDs.append(record.id)
    for index in indexes { index.add(record) }
  }

  /// Applies a change to the held copy of a record and to the indexes. A record that was not held is held from then on.
  func update(_ before: Record, with changes: Assignments) {
    var after = records[before.id] ?? before
    for (field, value) in changes.pairs { after[field] = value }
    records[before.id] = after
    let changedKey = before.resource.nameKeys.flatMap { $0.areChanged(by: changes) ? $0.field : nil }
    for index in indexes where changes[index.field] != nil || index.field == changedKey {
      let oldKeys = index.keys(of: before)
      let newKeys = index.keys(of: after)
      guard isNew(before.id) else {
        for key in oldKeys + newKeys { index.stored[key] = nil }
        continue
      }
      for key in oldKeys { index.new[key]?.removeAll { $0 == before.id } }
      for key in newKeys { index.new[key] = (index.new[key, default: []] + [before.id]).sorted() }
    }
  }

  func add(_ amount: Int, to counter: Field, id: Int) {
    guard let count = records[id]?[counter].integer else { return }
    records[id]?[counter] = .integer(count + amount)
  }

  /// Returns whether the part had yet to be written.
  func removePart(id: Int) -> Bool {
    records[id] = nil
    return unwrittenIDs.remove(id) != nil
  }

  /// In the order of their ids.
  func takeUnwritten() -> [Record] { exchange(&unwrittenIDs, with: []).sorted().compactMap { records[$0] } }
}
