import MarqueeModel
import MarqueeServices

/// Completes the rows of series and episodes.
extension RowReader {
  func settleSeries() {
    guard let series = target.rules.series else { return }
    let (kind, seriesKind, episodeKind) = series.kinds
    if row.isPassedOver {
      return row.decisions.append(
        "described a season. That was skipped, because a season is only a number that episodes have.")
    }
    if !isExact, let mention = row.mentions.first(where: { $0.relationship == target.seriesRelationship }) {
      row.record.values[kind] = row.record.values.given(kind) ?? .text(episodeKind)
      if mention.draft.label != nil {
        mention.draft.values[kind] = mention.draft.values.given(kind) ?? .text(seriesKind)
        mention.draft.takeYearFromLabel()
      }
    }
    // An episode's row may carry the id of its series.
    if row.record.values[kind] == .text(episodeKind), let id = row.record.values.given(series.ids.ofSeries), !isExact {
      row.record.values[series.ids.ofSeries] = nil
      if let mention = row.mentions.first(where: { $0.relationship == target.seriesRelationship && $0.draft.id == nil })
      {
        mention.draft.values[series.ids.ofSeries] = id
      } else {
        var draft = Draft(target.resource)
        draft.values[series.ids.ofSeries] = id
        row.mentions +=
          target.seriesRelationship.map {
            [RecordRow.Mention(relationship: $0, draft: draft, column: "", isLenient: false)]
          } ?? []
      }
    }
    series.placeID(in: &row.record.values, kind: row.record.values[kind], of: row) { _ in true }
  }
}

extension ImportRules.Series {
  /// Moves the id that is for films alone to a series' own field, and leaves it out for an episode.
  /// - Parameter isFree: Whether the series may take the id.
  func placeID(
    in values: inout Assignments, kind: Value?, of row: RecordRow, isFree: (Value) throws -> Bool
  ) rethrows {
    guard let id = values.given(ids.ofFilms), kind?.text == kinds.series || kind?.text == kinds.episode else { return }
    values[ids.ofFilms] = nil
    if kind?.text == kinds.series, (values.given(ids.ofSeries) ?? id) == id, try isFree(id) {
      values[ids.ofSeries] = id
    } else {
      row.decisions.append("gave a \(ids.ofFilms.name) that was left out, because that field is for films alone.")
    }
  }

  func describesFolder(_ path: String?) -> Bool { path?.split(separator: "/").last?.lowercased() == fileName }
}
