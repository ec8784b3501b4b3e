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
    let (filmID, seriesID) = series.ids
    guard let id = row.record.values.given(filmID), let text = row.record.values[kind]?.text else { return }
    if text == seriesKind, row.record.values.given(seriesID) ?? id == id {
      row.record.values[seriesID] = id
    } else if text == seriesKind || text == episodeKind {
      row.decisions.append("gave a \(filmID.name) that was left out, because that field is for films alone.")
    } else {
      return
    }
    row.record.values[filmID] = nil
  }
}

extension ImportRules.Series {
  func describesFolder(_ path: String?) -> Bool { path?.split(separator: "/").last?.lowercased() == fileName }
}
