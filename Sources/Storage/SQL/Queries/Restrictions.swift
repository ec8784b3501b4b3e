import MarqueeModel
import MarqueeServices

/// The tests that keep a statement to its viewer's reach, where it has no `Condition` for `Viewer.restricting` to
/// narrow. Each is empty or starts with `AND`.
extension Resource {
  func restriction(to reach: Viewer.Reach, of userID: SQL, as alias: String) -> SQL {
    guard isOwned else { return "" }
    switch reach {
    case .own: return " AND \(raw: alias).user_id = \(userID)"
    case .ownAndShared: return " AND \(raw: alias).private_to IN (\(raw: String(Record.privateToNobody)), \(userID))"
    case .everyone: return ""
    }
  }
}

extension Viewer {
  private var user: SQL { "\(userID ?? Record.privateToNobody)" }

  /// For records whose alias is `a`.
  func restriction(on resource: Resource) -> SQL {
    resource.isOwned ? resource.restriction(to: reach, of: user, as: "a") : ""
  }

  /// For links whose alias is `l`. A link is seen if both of its records are.
  func restriction(on junction: Junction) -> SQL {
    guard reach != .everyone, junction.resource(at: .owner).isOwned else { return "" }
    return [Junction.End.owner, .member].filter { junction.resource(at: $0).isOwned }.map { end -> SQL in
      let resource = junction.resource(at: end)
      let isEnd: SQL = "a.id = l.\(raw: junction.column(at: end))"
      return " AND EXISTS (SELECT 1 FROM \(resource.table) a WHERE \(isEnd)\(restriction(on: resource)))"
    }.joined("")
  }

  /// For the entries of the feed or the imports' log. Adding zero keeps the index on `user_id` out of use, so that
  /// they are read in the order of `seq`.
  var restrictionOnChanges: SQL {
    reach == .everyone ? "" : " AND (user_id IS NULL OR shared_action IS NOT NULL OR user_id + 0 = \(userID))"
  }

  var restrictionOnChangesets: SQL {
    guard reach != .everyone else { return "" }
    let author = userID ?? Change.nobody
    return role.isStaff ? " AND (private_to IS NULL OR private_to + 0 = \(author))" : " AND private_to = \(author)"
  }
}
