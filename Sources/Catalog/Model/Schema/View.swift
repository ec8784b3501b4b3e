/// The name that a resource had before it was widened to hold more kinds of record.
package struct FormerName: Sendable {
  package let name: String
  package let singular: String
  package let summary: String
  /// A read-only boolean that is true for the records of the earlier kind. It becomes true when a record is created
  /// under the former name, or is linked across a many-to-many relationship of the first release.
  package let marker: Field

  package init(_ name: String, singular: String, _ summary: String, marker: Field) {
    (self.name, self.singular, self.summary, self.marker) = (name, singular, summary, marker)
  }
}

/// A resource under one of its names. Under a former name it has only the records that old programs expect there.
package struct View: Sendable {
  package let resource: Resource
  private let former: FormerName?

  fileprivate init(_ resource: Resource, as former: FormerName?) { (self.resource, self.former) = (resource, former) }

  package var name: String { former?.name ?? resource.name }
  package var singular: String { former?.singular ?? resource.singular }
  package var summary: String { former?.summary ?? resource.summary }
  /// The field that is true for the records in the view, unless it has them all.
  package var marker: Field? { former?.marker }

  package func contains(_ record: Record) -> Bool { marker.map { record[$0] == .true } ?? true }

  package func narrowing(_ condition: Condition) -> Condition {
    guard let marker else { return condition }
    return condition == .always ? .equals(marker, .true) : .and([condition, .equals(marker, .true)])
  }
}

extension Resource {
  package var view: View { View(self, as: nil) }
  package var views: [View] { formerName == nil ? [view] : [view, firstView] }

  /// The resource under the name that it was first released with. The feed, reports, exports and cursors keep that name.
  package var firstView: View { View(self, as: formerName) }
  package var recordedName: String { formerName?.name ?? name }
}

extension Relationship {
  /// A relationship of the first release keeps the names that its ends had then.
  package var sourceView: View { origin == .firstRelease ? source.firstView : source.view }
  package var targetView: View { origin == .firstRelease ? target.firstView : target.view }
}
