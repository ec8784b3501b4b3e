import Catalog
import CatalogModel
import HTTP

/// `/v1/{resource}/{id}/{relationship}`, and for a to-many relationship one link in it.
struct RelationshipRoutes: Sendable {
  private let relationship: Relationship
  private let source: Resource
  private let target: Resource
  private let path: String

  init(_ relationship: Relationship) {
    self.relationship = relationship
    (source, target) = (relationship.source, relationship.target)
    path = "/v1/\(source.name)/{id}/\(relationship.name)"
  }

  var all: [Route] { relationship.isToMany ? [list.varyingByAccept, add, replace, link, unlink] : [get, set, clear] }

  // MARK: To-many

  private var list: Route {
    .read(path, .list(relationship)) { try List(of: target, through: relationship, &$0).read }
  }

  private var add: Route {
    .write(.post, path, .add(relationship)) { call in
      let parent = try call.subject(source)
      let shape = call.parameters.shape(of: target)
      let draft = try DraftDecoder.related(try call.json(), through: relationship, references: call.references)
      return { work in
        let outcome = try work.links.add(draft, through: relationship, to: try parent.find(in: work.store).id)
        var record = try work.readBack(outcome.id, as: shape)
        record.link = try work.store.link(relationship, from: parent.id, to: outcome.id)
        return try Response(
          outcome.isNew ? .created : .ok, record: record, as: shape, under: try settled(parent, in: work),
          in: work.store)
      }
    }
  }

  private var replace: Route {
    .write(.put, path, .replace(relationship)) { call in
      let parent = try call.subject(source)
      let list = List(answering: &call, through: relationship, of: parent)
      let drafts = try DraftDecoder.relatedList(try call.json(), through: relationship, references: call.references)
      return { work in
        try work.links.replace(relationship, of: try parent.find(in: work.store, replacesLinks: true), with: drafts)
        let record = try settled(parent, in: work)
        return try work.store.withinReadTimeout { try list.page(in: work.store, of: record) }
      }
    }
  }

  private var link: Route {
    .write(.put, "\(path)/{otherId}", .link(relationship)) { call in
      let (parent, targetID) = (try call.subject(source), try call.id(at: 1, of: target))
      let attributes =
        try call.optionalJSON().map { try DraftDecoder.linkAttributes($0, of: relationship) } ?? Assignments()
      return { work in
        try work.links.link(
          targetID, through: relationship, to: try parent.find(in: work.store).id, attributes: attributes)
        return Response(.noContent)
      }
    }
  }

  private var unlink: Route {
    .write(.delete, "\(path)/{otherId}", .unlink(relationship)) { call in
      let (parent, targetID) = (try call.subject(source), try call.id(at: 1, of: target))
      return { work in
        // The parent may be gone already, deleted under `noAction` earlier in a batch.
        if parent.isConditional { _ = try parent.find(in: work.store) }
        try work.links.unlink(targetID, through: relationship, from: parent.id)
        return Response(.noContent)
      }
    }
  }

  // MARK: To-one

  private var get: Route {
    .read(path, .get(relationship)) { call in
      let parent = try call.subject(source)
      let shape = call.parameters.shape(of: target)
      return Read { try related(to: try parent.find(in: $0), as: shape, in: $0) }
    }
  }

  private var set: Route {
    .write(.put, path, .set(relationship)) { call in
      let parent = try call.subject(source)
      let shape = call.parameters.shape(of: target)
      let json = try call.json()
      let draft =
        target.isOwned
        ? try DraftDecoder.record(json, of: target, for: .replace)
        : try DraftDecoder.related(json, through: relationship, references: call.references)
      return { work in
        try work.links.replace(relationship, of: try parent.find(in: work.store), with: [draft])
        return try related(to: try settled(parent, in: work), as: shape, in: work.store)
      }
    }
  }

  private var clear: Route {
    .write(.delete, path, .clear(relationship)) { call in
      let parent = try call.subject(source)
      return { work in
        try work.links.clear(relationship, of: try parent.find(in: work.store))
        return Response(.noContent)
      }
    }
  }

  private func related(to parent: Record, as shape: Shape, in store: any CatalogReader) throws -> Response {
    var service = ReadService(store)
    return try Response(
      record: try service.related(relationship, of: parent, as: shape), as: shape, under: parent, in: store)
  }

  private func settled(_ parent: Subject, in work: UnitOfWork) throws -> Record {
    try work.readBack(parent.id, as: Shape(source))
  }
}
