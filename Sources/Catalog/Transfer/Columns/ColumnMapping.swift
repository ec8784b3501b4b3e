import MarqueeModel
import MarqueeServices

/// Which column fills which field, and how its cells are read. Each column is decided once, from a survey of all rows.
final class ColumnMapping {
  struct Assignment {
    let column: Int
    let header: String
    let field: ImportField
    /// Whether a row is stored without a related record that this column names, if that cannot be matched.
    var isLenient = false
    /// What separates a cell's entries, where that is not as usual.
    var separators: String?
    /// The best possible score.
    var scale: Int?
    var dateOrder: DateOrder?
    /// Whether a date is left out if either its day or its month could be first.
    var isDateOrderUnknown = false
    /// Whether all its cells are digits, which are then unique values rather than names.
    var hasOnlyDigits = false
    /// Whether each id must have its prefix, as `tt0114709` has. Under a vague header such as `id`, a bare number could
    /// be any kind of id.
    var requiresIDPrefix = false
  }

  /// An ignored column that may be what tells two rows apart.
  struct Watched {
    let column: Int
    let isYear: Bool
  }

  private static let watchLimit = 3

  let survey: ColumnSurvey
  private(set) var assignments: [Assignment] = []
  /// What was decided about columns without being told.
  private(set) var decisions: [(column: String, detail: String)] = []
  /// About the columns that were left out although they seem to hold a field's values.
  private(set) var warnings: [(column: String, detail: String)] = []
  private(set) var watched: [Watched] = []
  private let options: ImportOptions

  init(from survey: ColumnSurvey, options: ImportOptions) throws {
    self.survey = survey
    self.options = options
    assign()
    orderNumberedColumns()
    for place in assignments.indices { try decideReading(at: place) }
    let isIdentified =
      assignments.contains { options.target.identifies($0.field) && !survey.evidence[$0.column].samples.isEmpty }
      || options.defaults.contains { options.target.identifies($0.field) } || options.target.label == nil
    guard isIdentified || survey.rowCount == 0 || survey.isFromSource else {
      throw survey.noIdentity("No row has an id or")
    }
    for column in keepableColumns { explainRejection(of: column) }
    watched = Array(ignoredColumns.compactMap(watching).prefix(Self.watchLimit))
  }

  var names: [String] { survey.names }

  /// Whether texts are stored as they are, because they have come from a catalog or `raw` says so.
  var isExact: Bool { options.isRaw || survey.isOwnList }

  func has(_ field: ImportField) -> Bool { assignments.contains { $0.field == field } }
  /// Whether any row has a record of the importer's own.
  var hasPersonalRecords: Bool {
    survey.hasPersonalEntries || options.defaults.contains { $0.field.personal != nil }
      || assignments.contains { $0.field.personal != nil && !survey.evidence[$0.column].isEmpty }
  }

  func column(of field: ImportField?) -> Int? { assignments.first { $0.field == field }?.column }

  /// Those that fill nothing, apart from the ones with neither a header nor a cell.
  var ignoredColumns: [Int] {
    let assigned = Set(assignments.map(\.column))
    return names.indices.filter {
      !assigned.contains($0) && !(survey.columns[$0].isEmpty && survey.evidence[$0].samples.isEmpty)
    }
  }

  /// The ignored columns, apart from those that were ignored on purpose and those that a catalog works out for itself.
  var keepableColumns: [Int] {
    ignoredColumns.filter { column in
      let field = options.target.resource.field(named: survey.columns[column])
      return !options.isMapped(survey.mappedName(of: column))
        && !(isExact && field.map { !$0.isWritable || $0.holdsID } == true)
    }
  }

  var columnsToKeep: [(String, FittingKinds)] {
    keepableColumns.compactMap { column in survey.evidence[column].kinds.map { (names[column], $0) } }
  }

  private func assign() {
    let target = options.target
    let hasKeys = survey.headerLine == nil
    let meanings = withOwnScore(withoutStrayMembers(withoutStraySeriesColumns(survey.evidence.map(acceptedMeaning))))
    var best: [ImportField: (rank: Int, column: Int)] = [:]
    for (column, meaning) in meanings.enumerated() {
      // A column without cells gives way to any other.
      guard let meaning, case let rank = meaning.rank + (survey.evidence[column].samples.isEmpty ? 2000 : 0),
        rank < best[meaning.field]?.rank ?? .max
      else { continue }
      best[meaning.field] = (rank, column)
    }
    for (column, meaning) in meanings.enumerated() {
      guard let meaning, let winner = best[meaning.field] else { continue }
      // JSON rows may spell one key in several ways, so there a tie beats nobody.
      let wins = hasKeys ? meaning.rank == winner.rank % 2000 || column == winner.column : column == winner.column
      let takesEveryColumn = meaning.field.relationship?.junction != nil && !target.isGraphOnly(meaning.field)
      if wins || takesEveryColumn || meaning.basis == .source {
        add(column, as: meaning.field, isLenient: survey.evidence[column].isOnTrial || takesEveryColumn)
      }
    }
    for assignment in assignments where !survey.isFromSource {
      guard let other = options.otherField(filledBy: assignment.header), !has(other) else { continue }
      add(assignment.column, as: other, isLenient: false)
    }
    for column in keepableColumns {
      guard let field = KeptFields.field(forColumn: names[column], of: target.resource), !has(.own(field)) else {
        continue
      }
      add(column, as: .own(field), isLenient: false)
    }
  }

  /// Beside the days on which somebody saw the films, a plain `Rating` is that person's.
  private func withOwnScore(_ meanings: [ImportField.Meaning?]) -> [ImportField.Meaning?] {
    guard let (name, headers) = options.target.rules.ownScore, let own = try? options.target.field(named: name),
      !isExact,
      options.isForUser || meanings.contains(where: { $0?.field.personal != nil && $0?.basis == .guess }),
      !meanings.contains(where: { $0?.field == own })
    else { return meanings }
    return meanings.enumerated().map { column, meaning in
      guard let meaning, meaning.basis == .name || meaning.basis == .guess, let field = meaning.field.ownField,
        options.target.rules.scores.contains(field),
        headers.contains(where: { $0.headerKey == names[column].headerKey })
      else { return meaning }
      let remedy =
        "If it is the \(options.target.resource.singular)'s, give \(options.spelling("map", "\(names[column]):\(field.name)"))."
      decisions.append((names[column], "It was taken as your own score. \(remedy)"))
      return ImportField.Meaning(field: own, rank: meaning.rank)
    }
  }

  /// By itself, a column `series` may name a franchise, `season` a time of year, and `episodes` a count. They say where an
  /// episode belongs only together.
  private func withoutStraySeriesColumns(_ meanings: [ImportField.Meaning?]) -> [ImportField.Meaning?] {
    guard let series = options.target.seriesRelationship, let place = series.source.matchRule.place else {
      return meanings
    }
    let fields = Set(meanings.compactMap { $0?.field } + options.defaults.map(\.field))
    let numberCount = [place.season, place.number].count { fields.contains(.own($0)) }
    return meanings.map { meaning in
      guard let meaning, meaning.basis == .name || meaning.basis == .guess else { return meaning }
      switch meaning.field {
      case .related(series), .own(place.series): return numberCount > 0 ? meaning : nil
      case .related(let episodes) where episodes == series.inverse: return nil
      case .own(place.season), .own(place.number):
        return meaning.basis == .name || numberCount == 2 || fields.contains(.related(series)) ? meaning : nil
      default: return meaning
      }
    }
  }

  /// A column `Year` in a list of copies is the film's only if a column such as `Title` says which film it is, and no
  /// column is named for that film.
  private func withoutStrayMembers(_ meanings: [ImportField.Meaning?]) -> [ImportField.Meaning?] {
    meanings.map { meaning in
      guard let meaning, meaning.basis == .guess, case .member(let relationship, _) = meaning.field else {
        return meaning
      }
      var isIdentified = false
      for case let other? in meanings {
        if other.field == .related(relationship) { return nil }
        guard case .member(relationship, let field) = other.field else { continue }
        if other.basis != .guess { return nil }
        isIdentified = isIdentified || field.isUnique || field == relationship.target.labelField
      }
      return isIdentified ? meaning : nil
    }
  }

  /// `actor_1_name` is read before `actor_2_name`, wherever the file has them.
  private func orderNumberedColumns() {
    let numbers = names.map { name in
      (try? name.checkIsFoldable()).flatMap { name.headerWords.lazy.compactMap { Int($0) }.first }
    }
    let numbered = assignments.indices.filter { numbers[assignments[$0].column] != nil }
    for places in Dictionary(grouping: numbered, by: { assignments[$0].field }).values {
      let sorted = places.map { assignments[$0] }.sorted { numbers[$0.column] ?? 0 < numbers[$1.column] ?? 0 }
      for (place, assignment) in zip(places, sorted) { assignments[place] = assignment }
    }
  }

  private func add(_ column: Int, as field: ImportField, isLenient: Bool) {
    assignments.append(Assignment(column: column, header: names[column], field: field, isLenient: isLenient))
  }

  private func acceptedMeaning(of seen: ColumnEvidence) -> ImportField.Meaning? {
    guard let meaning = seen.meaning, seen.fits || meaning.basis == .source, !isRank(seen),
      !(seen.isOnTrial && seen.needsDateOrder && dateOrder(of: seen) == nil)
    else { return nil }
    guard let field = meaning.field.ownField else { return meaning }
    if field.holdsID, survey.columns.contains(Field.id.name) { return nil }
    guard meaning.basis == .name, meaning.rank == 0, seen.hasWords, seen.numberCount == seen.ageLimitCount,
      let other = options.target.rules.fieldsForWords[field]
    else { return meaning }
    return ImportField.Meaning(field: .own(other), rank: 1000)
  }

  /// A column that counts up from row to row holds no scores, unless an option says that it does.
  private func isRank(_ seen: ColumnEvidence) -> Bool {
    guard let meaning = seen.meaning, meaning.basis != .option, options.ratingScale == nil, !isExact else {
      return false
    }
    return meaning.field.ownField.map(options.target.rules.scores.contains) == true && seen.counting.isRank
  }

  /// Says why an ignored column was not taken as what its header suggests. That is a warning if values may have been
  /// lost.
  private func explainRejection(of column: Int) {
    let seen = survey.evidence[column]
    guard let meaning = seen.meaning, !seen.isEmpty else { return }
    let name = names[column]
    let field = meaning.field.name
    if isRank(seen) {
      let remedy = "To take it anyway, give \(options.spelling("map", "\(name):\(field)"))."
      return decisions.append((name, "It was not taken as \(field), because it counts up as a rank does. \(remedy)"))
    }
    let hasFittingCells = seen.misfitCount < seen.filledCount
    let reason: String
    if !seen.fits, hasFittingCells {
      reason =
        "\(seen.misfitCount) of its \(seen.filledCount) cells do not fit. To take those that do, give "
        + options.spelling("map", "\(name):\(field)")
    } else if !seen.fits, meaning.basis != .cells {
      reason = "none of its cells fits that field"
    } else if seen.isOnTrial, seen.needsDateOrder, dateOrder(of: seen) == nil {
      reason =
        "its dates could have the day or the month first. Say which with \(options.spelling("dateOrder", "dmy")) or "
        + options.spelling("dateOrder", "mdy")
    } else {
      return
    }
    let detail =
      "It was not taken as \(field), because \(reason). To ignore it, give \(options.spelling("map", name + ":"))."
    if (hasFittingCells || meaning.basis == .name || meaning.field.personal != nil) && !has(meaning.field) {
      warnings.append((name, detail))
    } else {
      decisions.append((name, detail))
    }
  }

  private func decideReading(at place: Int) throws {
    var assignment = assignments[place]
    defer { assignments[place] = assignment }
    let header = survey.columns[assignment.column]
    let field = assignment.field
    let seen = survey.evidence[assignment.column]
    func decide(_ detail: String) { decisions.append((names[assignments[place].column], detail)) }

    assignment.requiresIDPrefix = seen.meaning?.basis == .cells && seen.meaning?.field == field
    if let meaning = seen.meaning, meaning.field == field, seen.isOnTrial, meaning.basis != .name, !seen.isEmpty {
      decide("It was taken as \(field.name). To ignore it, give \(options.spelling("map", header + ":")).")
    }
    assignment.separators =
      [names[assignment.column], header].lazy.compactMap { [options] in options.separators[ImportOptions.key(of: $0)] }
      .first
    assignment.hasOnlyDigits = seen.hasOnlyDigits
    if assignment.separators == nil, !isExact, seen.separatesNamesWithCommas {
      assignment.separators = ListCell.nameSeparators + ","
      decide("Its commas separate names. If they do not, give \(options.spelling("split", header + ":")).")
    }
    if field.valueField.map(options.target.rules.scores.contains) == true, seen.meaning?.basis != .source {
      assignment.scale = options.ratingScale ?? (seen.overTenCount * 2 > seen.numberCount ? 100 : nil)
      if options.ratingScale == nil, let scale = assignment.scale {
        let remedy = "If they are not, give the best possible one, as in \(options.spelling("ratingScale", "10"))."
        decide("Its values are out of \(scale), and were brought to ten. \(remedy)")
      } else if options.ratingScale == nil, !isExact, seen.numberCount >= 10, seen.highestNumber <= 5 {
        decide("None of its values is above 5. If they are out of five, give \(options.spelling("ratingScale", "5")).")
      }
    }
    guard field.valueField?.kind is DateKind else { return }
    assignment.dateOrder = dateOrder(of: seen)
    guard assignment.dateOrder == nil, let (line, text) = seen.ambiguousDate else { return }
    // A few dates must not cost their column, nor one file's date a whole library.
    assignment.isDateOrderUnknown = true
    guard seen.needsDateOrder, !survey.hasSeveralFiles else { return }
    throw CatalogError.brokenFile(
      "In the column \(assignment.header.quoted), \(text.quoted) could have the day or the month first. "
        + "Say which with \(options.spelling("dateOrder", "dmy")) or \(options.spelling("dateOrder", "mdy")).",
      line: line)
  }

  /// A spreadsheet writes all the dates of a source's file in one order, so there one column speaks for the others.
  private func dateOrder(of seen: ColumnEvidence) -> DateOrder? {
    let orders = seen.orders.isEmpty && survey.isFromSource ? Set(survey.evidence.flatMap(\.orders)) : seen.orders
    return options.dateOrder ?? (orders.count == 1 ? orders.first : nil)
  }

  private func watching(_ column: Int) -> Watched? {
    let header = survey.mappedName(of: column)
    let seen = survey.evidence[column]
    guard !seen.isEmpty, !options.isMapped(header), (try? header.checkIsFoldable()) != nil else { return nil }
    let words = header.headerWords
    if seen.hasOnlyYears, words.last != "id" { return Watched(column: column, isYear: true) }
    if words.contains(where: options.target.rules.yearWords.contains) { return Watched(column: column, isYear: true) }
    let isID = words.last.map { $0.hasSuffix("id") || ["url", "uri", "link"].contains($0) } == true
    return isID || words.first == "id" ? Watched(column: column, isYear: false) : nil
  }
}
