import Catalog
import CatalogModel
import JSON

/// What one row says: a record, and the records that it is linked to.
struct RecordRow {
  /// With its parts, and its related records apart from those across many-to-many relationships.
  private(set) var record: Draft
  /// For each of the target's many-to-many relationships, in their order.
  private(set) var linked: [[Draft]]
  /// The label of the inline record, which the row's credited records get as their role.
  private(set) var role: String?
  private(set) var problems: [(column: String, value: String, detail: String)] = []
  /// Keys inside related objects that mean nothing here.
  private(set) var ignoredKeys: [String] = []

  private let options: ImportOptions
  private let dateOrders: [Field: DateOrder]
  private var target: ImportTarget { options.target }
  private var inlineValues = Assignments()
  private var parts: [Relationship: Assignments] = [:]
  private var writtenDate: (date: WrittenDate, column: String, text: String)?
  /// For the cell that is being read.
  private var reading: ColumnMapping.Reading?
  private var filled: [ImportField] = []

  private init(options: ImportOptions, dateOrders: [Field: DateOrder]) {
    (self.options, self.dateOrders) = (options, dateOrders)
    record = Draft(options.target.resource)
    linked = options.target.toMany.map { _ in [] }
  }

  /// Whether a cell can be read as a field. Returns `nil` for an empty one.
  static func fits(_ cell: JSONValue, as field: ImportField, options: ImportOptions) -> Bool? {
    var row = RecordRow(options: options, dateOrders: [:])
    // Whether commas separate names has yet to be decided, so they do not count against the column.
    if case .related = field { row.reading = ColumnMapping.Reading(separators: "") }
    row.read(cell, as: field, from: "")
    return !row.problems.isEmpty ? false : row.filled.isEmpty ? nil : true
  }

  /// Leaves out each id of a later release that another record has, where it would join two that the file tells apart.
  mutating func dropContestedIDs(in store: any CatalogReader) throws -> [(field: Field, value: Value, holder: Record)] {
    let resource = target.resource
    func differs(_ holder: Record, in field: Field) -> Bool {
      holder[field].isSet && record.given(field)?.isAlike(holder[field]) == false
    }
    func isOther(_ holder: Record) throws -> Bool {
      if let first = resource.uniqueFields.first, let given = record.values.given(first) {
        if holder[first] == given { return false }
        if try holder[first].isSet || !store.records(resource, with: first, equalTo: given, limit: 1).isEmpty {
          return true
        }
      }
      return differs(holder, in: target.label) && resource.matchRule.keys.contains { differs(holder, in: $0) }
    }
    var dropped: [(Field, Value, Record)] = []
    for field in resource.uniqueFields where field.origin.isLaterBuiltIn {
      guard let value = record.values.given(field),
        let holder = try store.records(resource, with: field, equalTo: value, limit: 1).first, try isOther(holder)
      else { continue }
      record.values[field] = nil
      dropped.append((field, value, holder))
    }
    return dropped
  }

  init(_ row: Row, mapping: ColumnMapping, options: ImportOptions) {
    self.init(options: options, dateOrders: mapping.dateOrders)
    for (column, field) in mapping.assignments {
      reading = mapping.readings[column]
      read(row[column], as: field, from: mapping.columns[column])
    }
    reading = nil
    for (field, value) in options.defaults where !filled.contains(field) {
      read(.string(value), as: field, from: "set")
    }
    if let (yearField, dateField) = target.dating {
      if !mapping.has(.own(yearField)), !mapping.has(.own(dateField)),
        let (label, year) = record.values[target.label]?.text.flatMap(Cell.titleAndYear)
      {
        (record.values[target.label], record.values[yearField]) = (.text(label), .integer(year))
      }
      settleDate(in: dateField, year: yearField, order: dateOrders[dateField])
    }
    for relationship in target.resource.relationships where !parts.isEmpty {
      guard let values = parts[relationship] else { continue }
      var part = Draft(relationship.target)
      part.values = values
      record.related.append(Draft.Related(relationship, [part]))
    }
    addInlineRecord()
  }

  private mutating func addInlineRecord() {
    guard let place = target.toMany.firstIndex(where: { $0 == target.inlineRelationship }) else { return }
    var draft = Draft(target.toMany[place].target)
    role = draft.resource.labelField.flatMap { inlineValues[$0]?.text }
    guard role != nil else { return }
    draft.values = inlineValues
    if let performer = target.rules.credit?.performer, draft.values[performer] == nil,
      let credited = target.toMany.firstIndex(where: { $0 == target.creditRelationship }).flatMap({ linked[$0].first })
    {
      draft.values[performer] = credited.resource.labelField.flatMap { credited.values[$0] }
    }
    linked[place].append(draft)
  }

  private mutating func read(_ cell: JSONValue, as field: ImportField, from column: String) {
    do {
      if try fill(field, with: cell, from: column), !filled.contains(field) { filled.append(field) }
    } catch {
      problems.append((column, cell.string ?? cell.text, "\(error.sentence(about: field.name)) It was left out."))
    }
  }

  /// Returns whether the cell held anything.
  private mutating func fill(_ destination: ImportField, with cell: JSONValue, from column: String) throws(InvalidValue)
    -> Bool
  {
    if case .related(let relationship) = destination { return try relate(cell, through: relationship, from: column) }
    if case .own(let field) = destination, field.isList {
      var seen: Set<String> = []
      // A title or a name may hold a comma.
      let entries = try Self.names(
        in: cell, separators: reading?.separators ?? (field.traits.contains(.searchedFirst) ? "|\n" : "|;,\n"))
      for entry in entries { try entry.checkIsFoldable() }
      record.values[field] = try field.value(from: JSONValue(entries.filter { seen.insert($0.folded).inserted }))
      return !entries.isEmpty
    }
    guard var text = try text(of: cell, for: destination) else { return false }
    if case .own(let field) = destination, field.kind == .date, let date = Cell.date(serial: text) { text = date }
    if let scale = reading?.scale, let score = Cell.score(text, outOf: scale) { text = JSONNumber(score).literal }
    switch destination {
    case .own(let field) where field == target.dating?.date:
      guard let date = WrittenDate(text) else {
        throw InvalidValue("must be a date, such as 1995-11-22 or 22 November 1995, not \(text.quoted)")
      }
      writtenDate = (date, column, text)
    case .own(let field) where field.kind == .date:
      // A year of two digits does not say its century, and the field refuses the text as it is.
      let date = WrittenDate(text).flatMap { $0.year < 100 ? nil : $0.date(in: $0.year, order: dateOrders[field]) }
      record.values[field] = try field.value(from: .string(date?.text ?? text))
    case .own(let field):
      let value = try field.value(from: Cell.json(text, for: field, rules: target.rules))
      // As an id it would make one record of all the rows that have it.
      if case .externalID(let prefix) = field.kind, value == .text(prefix + "0000000") {
        throw InvalidValue("is zero, which stands for no id")
      }
      record.values[field] = value
    case .part(let relationship, let field):
      let value = try field.value(from: .string(text))
      parts[relationship, default: Assignments()][field] = value
    case .inline(_, let field):
      if let suffix = target.rules.inlineRecord?.droppedSuffix, text.utf8.count > suffix.utf8.count,
        text.utf8.last == suffix.utf8.last, text.lowercased().hasSuffix(suffix)
      {
        text.removeLast(suffix.count)
      }
      inlineValues[field] = try field.value(from: .string(text))
    case .related: break
    }
    return true
  }

  /// Returns `nil` for an empty cell.
  private func text(of cell: JSONValue, for destination: ImportField) throws(InvalidValue) -> String? {
    let text: String
    switch cell {
    case .null: return nil
    case .string(let string): text = string.trimmed
    case .number(let number): text = number.literal
    case .bool(let isTrue) where destination.holdsBoolean: text = String(isTrue)
    case .array where target.rules.joinedFields.contains { destination == .own($0) }:
      text = try Self.names(in: cell, separators: "").joined(separator: ", ")
    case .bool, .array, .object: throw InvalidValue("must be a text or a number, not \(cell.typeName)")
    }
    guard case .own(let field) = destination else { return Cell.isEmpty(text) ? nil : text }
    if field.traits.contains(.searchedFirst) {
      return text.isEmpty || (text == "\\N" && !field.isRequired) ? nil : text
    }
    if case .choice(let choices) = field.kind, choices.contains(text) { return text }
    if !field.isFolded { try text.checkIsFoldable() }
    return Cell.isEmpty(text) || (!field.isFolded && Cell.isEmptyNumber(text)) ? nil : text
  }

  private static func names(in cell: JSONValue, separators: String) throws(InvalidValue) -> [String] {
    if let text = cell.string?.trimmed { return Cell.isEmpty(text) ? [] : Cell.entries(text, separators: separators) }
    var names: [String] = []
    for element in cell.array ?? [cell] where element != .null {
      guard let name = (element["name"] ?? element).string?.trimmed else {
        throw InvalidValue("must hold texts, not \(element.excerpt)")
      }
      if !Cell.isEmpty(name) { names.append(name) }
    }
    return names
  }

  private mutating func relate(_ cell: JSONValue, through relationship: Relationship, from column: String)
    throws(InvalidValue) -> Bool
  {
    // An included page holds its records under `data`.
    var elements = (cell["data"] ?? cell).array ?? [cell]
    if let text = cell.string?.trimmed, relationship.isToMany {
      elements =
        Cell.isEmpty(text)
        ? [] : Cell.names(text, separators: reading?.separators ?? Cell.nameSeparators).map(JSONValue.string)
      // In most of this column a comma is part of a name, so here it splits nothing either.
      if elements.count == 1, reading?.separators == nil,
        text.parts(separatedBy: ",").count(where: { $0.trimmed.utf8.contains(0x20) }) > 1
      {
        problems.append(
          (column, text, "This looks like several names, but was read as one. Separate them with | or ;."))
      }
    } else if let text = cell.string?.trimmed, reading?.separators != nil || text.hasPrefix("[") {
      elements = Cell.entries(text, separators: reading?.separators ?? "").map(JSONValue.string)
    }
    var drafts: [Draft] = []
    for element in elements where element != .null && element.string.map({ Cell.isEmpty($0.trimmed) }) != true {
      do {
        drafts.append(
          try RelatedCell.draft(element, through: relationship, wording: options.wording, ignoredKeys: &ignoredKeys))
      } catch {
        problems.append((column, element.string ?? element.text, "\(error.reason) It was left out."))
      }
    }
    if let place = target.toMany.firstIndex(of: relationship) {
      linked[place] += drafts
    } else if relationship.target.isPart {
      for (field, value) in drafts.flatMap(\.values.pairs) where value.isSet {
        parts[relationship, default: Assignments()][field] = value
      }
    } else {
      if drafts.count > 1,
        let place = target.toMany.firstIndex(where: { $0.name == target.rules.overflows[relationship.name] })
      {
        linked[place] += drafts.dropFirst()
        drafts.removeLast(drafts.count - 1)
      }
      guard drafts.count <= 1 || relationship.isToMany else {
        throw InvalidValue("must name one \(relationship.target.singular), not \(drafts.count)")
      }
      if !drafts.isEmpty, !filled.contains(.related(relationship)) {
        record.related.append(Draft.Related(relationship, drafts))
      }
    }
    return !drafts.isEmpty
  }

  private mutating func settleDate(in dateField: Field, year yearField: Field, order: DateOrder?) {
    guard let (written, column, text) = writtenDate else { return }
    var year = written.year
    // Records may span more than a century, so only the row's own year can say which one `95` is in.
    if year < 100, let known = record.values[yearField]?.integer, known % 100 == year { year = known }
    let date = written.date(in: year, order: order)
    guard (1800...2200).contains(year), date != nil || written == .partial(year: year) else {
      let remedy = year < 100 ? "has no century; write the year with four digits" : "is no day from 1800 to 2200"
      return problems.append((column, text, "\(text.quoted) \(remedy). It was left out."))
    }
    if let date {
      record.values[dateField] = .text(date.text)
    } else if record.values[yearField] == nil {
      record.values[yearField] = .integer(year)
    }
  }
}
