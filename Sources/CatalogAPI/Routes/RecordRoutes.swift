import Catalog
import CatalogModel
import HTTP

/// `/v1/{resource}/{id}`.
struct RecordRoutes: Sendable {
  private let resource: Resource
  private let path: String

  init(_ resource: Resource) {
    self.resource = resource
    path = "/v1/\(resource.name)/{id}"
  }

  var all: [Route] {
    [get, change(.put, for: .replace, merge: .replace), change(.patch, for: .patch, merge: .patch), delete]
  }

  private var get: Route {
    .read(path, .get(resource)) { call in
      let subject = try call.subject(resource)
      let shape = call.parameters.shape(of: resource)
      return Read(extent: shape.includes.isEmpty ? .oneRecord : .ordinary) { store in
        var service = ReadService(store)
        let record = try service.record(subject.id, as: shape)
        try subject.check(record, at: Revision(of: record))
        return try Response(record: record, as: shape, in: store)
      }
    }
  }

  private func change(_ method: Method, for purpose: DraftDecoder.Purpose, merge: Merge) -> Route {
    .write(method, path, method == .put ? .replace(resource) : .patch(resource)) { call in
      let subject = try call.subject(resource)
      let shape = call.parameters.shape(of: resource)
      let draft = try DraftDecoder.record(try call.json(), of: resource, for: purpose, references: call.references)
      return { work in
        let replacesLinks = draft.related.contains(where: \.relationship.isToMany)
        try work.records.change(try subject.find(in: work.store, replacesLinks: replacesLinks), to: draft, merge: merge)
        let record = try work.readBack(subject.id, as: shape)
        return try Response(record: record, as: shape, in: work.store)
      }
    }
  }

  private var delete: Route {
    .write(.delete, path, .delete(resource)) { call in
      let subject = try call.subject(resource)
      let rule = call.parameters.deleteRule(for: resource)
      return { work in
        Response(json: try work.deletions.delete(resource, ids: [try subject.find(in: work.store).id], rule: rule).json)
      }
    }
  }
}

extension UnitOfWork {
  /// A record as the operation has left it.
  func readBack(_ id: Int, as shape: Shape) throws -> Record {
    try settle()
    var service = ReadService(store)
    guard !shape.includes.isEmpty else { return try service.record(id, as: shape) }
    return try store.withinReadTimeout { try service.record(id, as: shape) }
  }
}

extension Parameters {
  mutating func deleteRule(for resource: Resource) -> DeleteRule? {
    resource.mainRelationship.flatMap { value("rule", $0.deleteRule(named:)) }
  }
}
