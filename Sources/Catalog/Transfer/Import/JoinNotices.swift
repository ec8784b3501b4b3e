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
    case .joined(let id, let record, let isLoose):
      recordID = id
      if isLoose { loose.add(row, value: row.record.label) }
      if let record, let year = options.target.dating?.year {
        let isByID = record.resource.uniqueFields.contains { row.record.values.given($0) == record[$0] }
        lastLackedYear = record[year].isSet && row.record.given(year) == nil && !isByID
      }
      if lastLackedYear { withoutYear.add(row, value: row.record.label) }
    case .unmatched, .refused: return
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
        "joined a stored \(singular) whose \(options.target.label?.name ?? "label") is spelt differently. To keep those apart, give \(options.spelling("match", "exact"))."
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
    return (general + ofColumns).compactMap { $0 }
  }

  private func remedy(for watched: ColumnMapping.Watched) -> String {
    let header = mapping.survey.columns[watched.column]
    let resource = options.target.resource
    func map(to name: String) -> String { options.spelling("map", "\(header):\(name)") }
    if watched.isYear, let year = resource.matchRule.keys.first(where: { ($0.kind as? IntegerKind)?.unit == .year }) {
      return "To keep them apart, give \(map(to: year.name))."
    }
    let numeric = resource.uniqueFields.last(where: \.isWholeNumber)
    let known = mapping.survey.evidence[watched.column].hasOnlyDigits ? numeric : nil
    return "To keep them apart, "
      + (known.map { "give \(map(to: $0.name)) if that is what it holds, or " } ?? "")
      + "declare a unique field and give \(map(to: "FIELD"))."
  }
}
