import MarqueeHTTP
import MarqueeModel
import MarqueeServices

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
      let subject = try call.subject(in: resource)
      let shape = call.parameters.shape(of: resource)
      return Read(extent: shape.includes.isEmpty ? .oneRecord : .ordinary) { store in

        // One statement is a snapshot by itself, so the record is read a second time only to word a refusal.
        let outcome: Outcome
        do {
          outcome = try Outcome(record: subject.id, as: shape, in: store)
        } catch let error as CatalogError {
          throw subject.redirecting(error)
        }
        if let version = outcome.revision?.version, !subject.allows(Revision(version: version)) {
          throw subject.mismatch(try store.existing(resource, id: subject.id), at: Revision(version: version))
        }
        return outcome
      }
    }
  }

  private func change(_ method: Method, for purpose: DraftDecoder.Purpose, merge: Merge) -> Route {
    .write(method, path, method == .put ? .replace(resource) : .patch(resource)) { call in
      let subject = try call.subject(in: resource)
      let shape = call.parameters.shape(of: resource)
      let draft = try DraftDecoder.record(try call.json(), of: resource, for: purpose, references: call.references)
      return { work in
        let record = try subject.find(in: work.store, replacesLinks: draft.replacesLinks)
        try work.records.change(record.id, to: draft, merge: merge)
        return try work.readBack(as: shape) { try Outcome(record: record.id, as: shape, in: work.store) }
      }
    }
  }

  private var delete: Route {
    .write(.delete, path, .delete(resource)) { call in
      let subject = try call.subject(in: resource)
      let rules = call.parameters.deleteRules(for: resource)
      return { work in
        let report = try work.delete(resource, ids: [try subject.find(in: work.store).id], rules: rules)
        return Outcome(.value(report.json(for: work.store.schema)))
      }
    }
  }
}

extension UnitOfWork {
  /// Reads a record as the operation has left it. With includes that may be slow, so the read timeout applies.
  func readBack(as shape: Shape, _ read: () throws -> Outcome) throws -> Outcome {
    try settle()
    return shape.includes.isEmpty ? try read() : try store.withinReadTimeout(read)
  }
}

extension Parameters {
  /// Takes `rule`, which is for the relationships that obey it, and `rule.NAME`, which is for one and wins.
  mutating func deleteRules(for resource: Resource) -> [Relationship: DeleteRule] {
    var rules: [Relationship: DeleteRule] = [:]
    let offered = resource.plainRules
    if !offered.isEmpty {
      _ = value("rule") { name throws(InvalidValue) in
        guard let rule = offered.first(where: { $0.rawValue == name }) else {
          throw InvalidValue(
            "must be one of \(offered.map(\.rawValue).joined(separator: ", ")) for \(resource.name), not \(name.quoted)"
          )
        }
        for relationship in resource.relationships where relationship.plainRules.contains(rule) {
          rules[relationship] = rule
        }
      }
    }
    for name in names(startingWith: "rule.") {
      let wanted = String(name.dropFirst("rule.".count))
      if let relationship = resource.relationship(named: wanted) {
        rules[relationship] = value(name) { text throws(InvalidValue) in try relationship.deleteRule(named: text) }
      } else if !resource.isFiltered(by: name) {
        _ = values(name)
        refuse(
          name,
          "names no relationship of \(resource.name). \(wanted.suggestion(from: resource.relationships.map(\.name)))")
      }
    }
    return rules
  }
}
