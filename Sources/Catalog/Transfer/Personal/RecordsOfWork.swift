import MarqueeModel

/// What an import says about one work in one resource, such as all its viewings, and what its user has stored there.
/// It adds what is new, so that importing a file again adds nothing.
struct RecordsOfWork {
  let given: [PersonalRecord]
  /// In the order of their ids.
  let stored: [Record]
  /// The key that leads to the work, and the work's id.
  let work: (key: Field, id: Int)
  let writer: PersonalWriter

  /// Returns the id of the record that each of `given` has become. It is `nil` for a summary that has become none.
  func store(by identity: PersonalRule.Identity) throws -> [Int?] {
    switch identity {
    case .work(let date, let replaced):
      return Array(repeating: try storeAsOne(datedBy: date, replacing: replaced), count: given.count)
    case .workAndDay(let day): return try storeEach(by: day)
    case .name: return []
    }
  }

  private func create(_ values: Assignments) throws -> Int {
    var values = values
    values[work.key] = .integer(work.id)
    return try writer.create(given[0].resource, with: values)
  }

  // MARK: One for each work

  private func storeAsOne(datedBy date: Field, replacing replaced: [Field]) throws -> Int {
    var values = combined(datedBy: date)
    guard let record = stored.first else { return try create(values) }
    // A record without a day is as late as its last change.
    let storedDay = record[date].text ?? String(Timestamp.text(record[.updatedAt].integer ?? 0).prefix(10))
    let hasValue = replaced.contains { values.given($0) != nil }
    let isLater = hasValue && values[date]?.text ?? "" > storedDay
    let differs = replaced.contains { record[$0].isSet && (values.given($0) ?? record[$0]) != record[$0] }
    let takesDate = isLater || (differs ? writer.options.overwrites : !record[date].isSet)
    if !takesDate { values[date] = nil }
    // A text that came from an earlier export gives way, because this one has it too.
    let outdated = values.fields.filter { field in
      guard field.isLongText, let text = record[field].text else { return false }
      return given.contains { $0.draft.values[field]?.text == text }
        || values[field]?.text?.hasPrefix(text + "\n\n") == true
    }
    try writer.complete(
      record, with: values, replacing: outdated + (isLater ? replaced + [date] : []), from: given[given.count - 1])
    return record.id
  }

  /// The latest entry wins, and summaries give way to all others. Long texts that differ are joined, so none is lost.
  private func combined(datedBy date: Field) -> Assignments {
    guard given.count > 1 else { return given[0].draft.values }
    let drafts = given.map(\.draft).sorted {
      ($0.entry.isSummary ? 0 : 1, $0.values[date]?.text ?? "") < (
        $1.entry.isSummary ? 0 : 1, $1.values[date]?.text ?? ""
      )
    }
    var values = Assignments()
    var texts: [Field: [String]] = [:]
    var seen: Set<Value> = []
    for draft in drafts {
      for (field, value) in draft.values.pairs {
        values[field] = value
        guard field.isLongText, !draft.entry.isSummary, seen.insert(value).inserted else { continue }
        texts[field, default: []] += value.texts
      }
    }
    for (field, texts) in texts where texts.count > 1 {
      do { values[field] = try field.value(from: .string(texts.joined(separator: "\n\n"))) } catch {
        writer.report.add(
          ImportReport.Warning(
            file: given[0].file, line: given[0].line, column: field.name, value: texts[0].shownPart,
            detail: "Joined to those of later rows, \(error.sentence(about: field.name)) Only the last was kept."))
      }
    }
    return values
  }

  // MARK: One for each time

  /// An entry of one file is the same as the entry of another that has its day and its place among that day's entries.
  private func storeEach(by day: Field) throws -> [Int?] {
    let (entries, places) = distinctEntries(by: day)
    var unclaimed = Dictionary(grouping: stored) { $0[day] }.mapValues { $0[...] }
    var wanted = Dictionary(grouping: entries) { $0.values[day] ?? .null }.mapValues(\.count)
    let matches = entries.map { entry -> Record? in
      let date = entry.values[day] ?? .null
      let spare = unclaimed[date, default: []].count - wanted[date, default: 0]
      wanted[date, default: 0] -= 1
      return Self.take(from: &unclaimed[date, default: []], agreeingWith: entry.values, spare: spare)
    }
    var undated = unclaimed[.null] ?? []
    var dated = unclaimed.filter(\.key.isSet).values.joined().sorted { $0.id < $1.id }[...]
    let least = given.lazy.filter(\.draft.entry.isSummary).map(\.draft.entry.count).max() ?? 0
    var count = stored.count
    let ids = try zip(entries, matches).map { entry, match -> Int? in
      // An entry without a day may be a record that a later import has given one.
      if match == nil, entry.values[day] == nil, let record = try takeImported(from: &dated) { return record.id }
      if let match = try match ?? (entry.values[day] == nil ? nil : takeImported(from: &undated)) {
        try writer.complete(match, with: entry.values, from: entry.row)
        return match.id
      }
      guard !entry.row.draft.entry.isSummary || count < least else { return nil }
      count += 1
      return try create(entry.values, day: day)
    }
    for _ in count..<max(count, least) { _ = try create(Assignments(), day: day) }
    return places.map { $0.flatMap { ids[$0] } }
  }

  /// Takes the first of a day's records. If the import has fewer entries for that day, as a file of reviews does, it may
  /// pass over as many to find one that agrees.
  private static func take(from records: inout ArraySlice<Record>, agreeingWith values: Assignments, spare: Int)
    -> Record?
  {
    let choices = records.prefix(1 + min(max(spare, 0), 20))
    let agreeing = choices.firstIndex { record in values.pairs.allSatisfy { !record[$0].isSet || record[$0] == $1 } }
    if let agreeing { records.swapAt(records.startIndex, agreeing) }
    return records.popFirst()
  }

  /// Takes the next record that an import has created without a day.
  private func takeImported(from records: inout ArraySlice<Record>) throws -> Record? {
    while let record = records.popFirst() { if try writer.wasImported(record) { return record } }
    return nil
  }

  private func create(_ values: Assignments, day: Field) throws -> Int {
    let id = try create(values)
    if values[day] == nil { writer.markAsImported(id, of: given[0].resource) }
    return id
  }

  /// Also returns each row's index among the entries, or `nil` for a row that only gives a count. Summaries come last.
  private func distinctEntries(by day: Field) -> (entries: [(values: Assignments, row: PersonalRecord)], places: [Int?])
  {
    guard given.count > 1 else {
      let isCount = given[0].draft.entry.isSummary && given[0].draft.values[day] == nil
      return isCount ? ([], [nil]) : ([(given[0].draft.values, given[0])], [0])
    }
    var entries: [(values: Assignments, row: PersonalRecord)] = []
    var entriesOfDay: [Value: [Int]] = [:]
    var counts: [[Value]: Int] = [:]
    func place(of row: PersonalRecord) -> Int? {
      let date = row.draft.values[day] ?? .null
      guard date.isSet || !row.draft.entry.isSummary else { return nil }
      let number = row.draft.entry.isSummary ? 0 : counts[[.integer(row.group), date], default: 0]
      if !row.draft.entry.isSummary { counts[[.integer(row.group), date]] = number + 1 }
      guard let place = entriesOfDay[date]?.dropFirst(number).first else {
        entriesOfDay[date, default: []].append(entries.count)
        entries.append((row.draft.values, row))
        return entries.count - 1
      }
      for (field, value) in row.draft.values.pairs where entries[place].values[field] == nil {
        entries[place].values[field] = value
      }
      return place
    }
    var places = [Int?](repeating: nil, count: given.count)
    for isSummary in [false, true] {
      for index in given.indices where given[index].draft.entry.isSummary == isSummary {
        places[index] = place(of: given[index])
      }
    }
    return (entries, places)
  }
}
