import MarqueeModel
import MarqueeServices

/// Watches which records the rows of one table match, and makes notices about matches that the user may not have meant.
struct JoinNotices {
  /// How often something happened, and where it first did.
  private struct Tally {
    private(set) var count = 0
    private(set) var first: (line: Int, file: String?, value: String?)?

    mutating func add(_ row: RecordRow, value: @autoclosure () -> String?) {
      count += 1
      if first == nil { first = (row.line, row.file, value()) }
    }
  }

  private let mapping: ColumnMapping
  private let options: ImportOptions
  private var loose = Tally()
  private var withoutYear = Tally()
  /// For each watched column, the hash of the cell in the first row that matched each record, by the record's id.
  private var marks: [[UInt32: UInt32]]
  private var differences: [Tally]
  private var lastLackedYear = false
  private var decisions: [(sentence: String, tally: Tally)] = []

  init(mapping: ColumnMapping, options: ImportOptions) {
    self.mapping = mapping
    self.options = options
    marks = mapping.watched.map { _ in [:] }
    differences = mapping.watched.map { _ in Tally() }
  }

  mutating func follow(_ row: RecordRow, _ outcome: RowImporter.Outcome) {
    let recordID: Int
    switch outcome {
    case .created(let id):
      recordID = id
      lastLackedYear = false
    case .joined(let id, let match):
      recordID = id
      if let (stored, verdict) = match {
        let year = options.target.dating?.year
        let isLoose =
          [.looseName, .nearName].contains(verdict.reasons[0]) && row.record.label.map(stored.isNamed) == false
        if isLoose || verdict.reasons.contains(where: { $0 == year.map(Verdict.Reason.oneApart) }) {
          loose.add(row, value: row.record.label)
        }
        lastLackedYear = year.map { stored[$0] != nil && verdict.reasons.contains(.missing($0)) } == true
      }
      if lastLackedYear { withoutYear.add(row, value: row.record.label) }
    case .unmatched, .refused, .postponed: return
    }
    for (place, fullMark) in row.watchedMarks.enumerated() where fullMark != 0 {
      let key = UInt32(truncatingIfNeeded: recordID)
      let mark = UInt32(truncatingIfNeeded: fullMark)
      let earlier = marks[place][key]
      if earlier == nil {
        marks[place][key] = mark
      } else if earlier != mark {
        differences[place].add(row, value: row.record.label)
      }
    }
  }

  mutating func noteDecisions(about row: RecordRow) {
    for sentence in Set(row.decisions).sorted() {
      if !decisions.contains(where: { $0.sentence == sentence }) { decisions.append((sentence, Tally())) }
      for place in decisions.indices where decisions[place].sentence == sentence {
        decisions[place].tally.add(row, value: row.record.label)
      }
    }
  }

  var notices: [ImportReport.Warning] {
    let singular = options.target.resource.singular
    func notice(_ tally: Tally, column: String? = nil, _ detail: String) -> ImportReport.Warning? {
      tally.first.map { first in
        let subject = tally.count == 1 ? "This row" : "This row and \(tally.count - 1) more"
        return ImportReport.Warning(
          file: first.file, line: first.line, column: column, value: first.value, detail: "\(subject) \(detail)")
      }
    }
    let general = [
      notice(
        loose,
        "joined a stored \(singular) whose \(options.target.label?.name ?? "label") is spelt differently, or whose year is one off. To keep those apart, give \(options.spelling("match", "exact"))."
      ),
      notice(
        withoutYear,
        "had no year, and joined a \(singular) that has one. If that is another \(singular), undo the import and add the year."
      ),
    ]
    let ofColumns = zip(mapping.watched, differences).map { watched, tally in
      notice(
        tally, column: mapping.names[watched.column],
        "joined the \(singular) of an earlier row, although this ignored column differs. \(remedy(for: watched))")
    }
    return (general + ofColumns + decisions.map { notice($0.tally, $0.sentence) }).compactMap { $0 }
  }

  private func remedy(for watched: ColumnMapping.Watched) -> String {
    let header = mapping.survey.columns[watched.column]
    let resource = options.target.resource
    func map(to name: String) -> String { options.spelling("map", "\(header):\(name)") }
    if watched.isYear,
      let year = resource.matchRule.identifyingFields.first(where: { ($0.kind as? IntegerKind)?.unit == .year })
    {
      return "To keep them apart, give \(map(to: year.name))."
    }
    let numeric =
      resource.uniqueFields.last { $0.isOwn && $0.isWholeNumber } ?? resource.uniqueFields.first(where: \.isWholeNumber)
    let known = mapping.survey.evidence[watched.column].hasOnlyDigits ? numeric : nil
    return "To keep them apart, "
      + (known.map { "give \(map(to: $0.name)) if that is what it holds, or " } ?? "")
      + "declare a unique field and give \(map(to: "FIELD"))."
  }
}
