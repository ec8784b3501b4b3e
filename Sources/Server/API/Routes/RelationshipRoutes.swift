import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// `/v1/{resource}/{id}/{relationship}`, and for a to-many relationship one link in it.
struct RelationshipRoutes: Sendable {
  private let relationship: Relationship
  private let resource: Resource
  private let source: Resource
  private let target: Resource
  private let path: String

  init(_ relationship: Relationship, from resource: Resource) {
    (self.relationship, self.resource) = (relationship, resource)
    (source, target) = (relationship.source, relationship.target)
    path = "/v1/\(resource.name)/{id}/\(relationship.name)"
  }

  var all: [Route] { relationship.isToMany ? [list.varyingByAccept, add, replace, link, unlink] : [get, set, clear] }

  // MARK: To-many

  private var list: Route {
    .read(path, .list(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      return List(of: relationship.target, through: relationship, of: parent, &call).read
    }
  }

  private var add: Route {
    .write(.post, path, .add(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      let shape = call.parameters.shape(of: target)
      let draft = try DraftDecoder.related(try call.json(), through: relationship, references: call.references)
      return { work in
        let stored = try work.records.add(draft, through: relationship, to: try parent.find(in: work.store).id)
        var outcome = try readBack(stored.id, of: parent, as: shape, in: work)
        outcome.isNew = stored.isNew
        return outcome
      }
    }
  }

  private var replace: Route {
    .write(.put, path, .replace(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      let list = List(answering: &call, through: relationship, of: parent)
      let drafts = try DraftDecoder.relatedList(try call.json(), through: relationship, references: call.references)
      return { work in
        let id = try parent.find(in: work.store, replacesLinks: true).id
        try work.records.replace(relationship, of: id, with: drafts)
        try work.settle()
        let record = try work.store.existing(source, id: id)
        return try work.store.withinReadTimeout { try list.page(in: work.store, of: record) }
      }
    }
  }

  private var link: Route {
    .write(.put, "\(path)/{otherId}", .link(relationship, from: resource)) { call in
      let (parent, targetID) = (try call.subject(in: resource), try call.id(at: 1, in: target))
      let values =
        try call.optionalJSON().map { try DraftDecoder.linkAttributes($0, of: relationship) } ?? Assignments()
      return { work in
        try work.records.link(targetID, through: relationship, to: try parent.find(in: work.store).id, values: values)
        return Outcome(.nothing)
      }
    }
  }

  private var unlink: Route {
    .write(.delete, "\(path)/{otherId}", .unlink(relationship, from: resource)) { call in
      let (parent, targetID) = (try call.subject(in: resource), try call.id(at: 1, in: target))
      return { work in
        // The parent may be gone already, deleted under `noAction` earlier in a batch.
        if parent.isConditional { _ = try parent.find(in: work.store) }
        try work.links.unlink(targetID, through: relationship, from: parent.id)
        return Outcome(.nothing)
      }
    }
  }

  // MARK: To-one

  private var get: Route {
    .read(path, .get(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      let shape = call.parameters.shape(of: target)
      return Read { try Outcome(through: relationship, of: try parent.find(in: $0), as: shape, in: $0) }
    }
  }

  private var set: Route {
    .write(.put, path, .set(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      let shape = call.parameters.shape(of: target)
      let json = try call.json()
      let draft =
        target.isPart
        ? try DraftDecoder.record(json, of: target, for: .replace)
        : try DraftDecoder.related(json, through: relationship, references: call.references)
      return { work in
        try work.records.replace(relationship, of: try parent.find(in: work.store).id, with: [draft])
        return try readBack(nil, of: parent, as: shape, in: work)
      }
    }
  }

  private var clear: Route {
    .write(.delete, path, .clear(relationship, from: resource)) { call in
      let parent = try call.subject(in: resource)
      return { work in
        try work.records.clear(relationship, of: try parent.find(in: work.store).id)
        return Outcome(.nothing)
      }
    }
  }

  private func readBack(_ id: Int?, of parent: Subject, as shape: Shape, in work: UnitOfWork) throws -> Outcome {
    try work.readBack(as: shape) {
      let record = try work.store.existing(source, id: parent.id)
      return try Outcome(related: id, through: relationship, of: record, as: shape, in: work.store)
    }
  }
}
