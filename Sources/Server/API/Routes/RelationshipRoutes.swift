import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/{resource}/{id}/{relationship}`, and for a to-many relationship one link in it.
struct RelationshipRoutes: Sendable {
  let relationship: Relationship

  var all: [Route] {
    let routes = relationship.isToMany ? toMany : toOne
    return relationship.leadsOutOfCatalog || target == .users ? routes.filter { $0.method == .get } : routes
  }

  private var source: Resource { relationship.source }
  private var target: Resource { relationship.target }
  private var path: String { "/v1/\(source.name)/{id}/\(relationship.name)" }
  /// The end of an operation's id, as in `listFilmCast`.
  private var name: String { source.typeName + relationship.name.titled }
  /// The relationship in a summary, as in "a film's cast".
  private var words: String { "\(source.one)'s \(relationship.name)" }

  private var otherID: Parameter<Int> { .id("otherId", at: 1, "The related record's id.", in: target) }

  /// A body that is an id, or an object to match or create.
  private var relatedRecord: Parameter<Draft> {
    .body(.json(target.relatedInput, example: source == target ? ["id": 2] : target.example)) {
      try DraftDecoder.related($0, through: relationship, references: $1)
    }
  }

  @RouteList private var toMany: [Route] {
    Route(.get, path, access: .role(.read), variesByAccept: true, keepsAnswers: true) {
      .read(
        id: "list\(name)", tag: source.name, summary: "List \(words)",
        takes: .list(of: target, through: relationship), answers: [.list(of: target)]
      ) { $0.read }
    }

    Route(.post, path, access: source.writers) {
      .write(
        id: "addTo\(name)", tag: source.name, summary: "Add to \(words)",
        description: "An id links that record. An object is matched, or else created.",
        takes: .all(.subject(in: source), .shape(of: target), relatedRecord),
        answers: [.record(target), .newRecord(target)]
      ) { parent, shape, draft in
        { work in
          let stored = try work.records.add(draft, through: relationship, to: try parent.find(in: work.store).id)
          var outcome = try readBack(stored.id, of: parent, as: shape, in: work)
          outcome.isNew = stored.isNew
          return outcome
        }
      }
    }

    Route(.put, path, access: source.writers) {
      let records = Parameter<[Draft]>.body(
        .json(.array(of: target.relatedInput), example: source == target ? [2, 3] : [1, 2])
      ) {
        try DraftDecoder.relatedList($0, through: relationship, references: $1)
      }
      return .write(
        id: "replace\(name)", tag: source.name, summary: "Replace \(words)",
        description: "Records that are left out are unlinked, not deleted.",
        takes: .all(.parentAndFirstPage(of: relationship), records),
        answers: [Answer(.ok, "The first page.", .named("\(target.typeName)Page"))]
      ) { page, drafts in
        let (parent, list) = page
        return { work in
          let id = try parent.find(in: work.store, replacesLinks: true).id
          try work.records.replace(relationship, of: id, with: drafts)
          try work.settle()
          let record = try work.store.existing(source, id: id)
          return try work.store.withinReadTimeout { try list.page(in: work.store, of: record) }
        }
      }
    }

    Route(.put, "\(path)/{otherId}", access: source.writers) {
      let attributes = Parameter<JSONValue?>.optionalBody(
        relationship.junction.map { .named($0.typeName, example: $0.example) }
      ).map { json in try json.map { try DraftDecoder.linkAttributes($0, of: relationship) } ?? Assignments() }
      return .write(
        id: "link\(name)", tag: source.name, summary: "Link \(target.one) to \(source.one)",
        description: "Linking again changes only the attributes given.",
        takes: .all(.subject(in: source), otherID, attributes), answers: [Answer(.noContent, "They are linked.")]
      ) { parent, targetID, values in
        { work in
          try work.records.link(targetID, through: relationship, to: try parent.find(in: work.store).id, values: values)
          return Outcome(.nothing)
        }
      }
    }

    Route(.delete, "\(path)/{otherId}", access: source.writers) {
      .write(
        id: "unlink\(name)", tag: source.name, summary: "Unlink \(target.one) from \(source.one)",
        takes: .all(.subject(in: source), otherID), answers: [Answer(.noContent, "Both records stay.")]
      ) { parent, targetID in
        { work in
          // The parent may be gone already, deleted under `noAction` earlier in a batch.
          if parent.isConditional { _ = try parent.find(in: work.store) }
          try work.links.unlink(targetID, through: relationship, from: parent.id)
          return Outcome(.nothing)
        }
      }
    }
  }

  @RouteList private var toOne: [Route] {
    Route(.get, path, access: .role(.read), keepsAnswers: true) {
      .read(
        id: "get\(name)", tag: source.name, summary: "Read \(words)",
        takes: .all(.subject(in: source), .shape(of: target)), answers: [.record(target)]
      ) { parent, shape in
        Read(isSlow: shape.isHardToInterrupt) {
          try Outcome(through: relationship, of: try parent.find(in: $0), as: shape, in: $0)
        }
      }
    }

    Route(.put, path, access: source.writers) {
      .write(
        id: "set\(name)", tag: source.name, summary: "Set \(words)",
        takes: .all(
          .subject(in: source), .shape(of: target), target.isPart ? .record(of: target, for: .replace) : relatedRecord),
        answers: [.record(target)]
      ) { parent, shape, draft in
        { work in
          try work.records.replace(relationship, of: try parent.find(in: work.store).id, with: [draft])
          return try readBack(nil, of: parent, as: shape, in: work)
        }
      }
    }

    Route(.delete, path, access: source.writers) {
      .write(
        id: "clear\(name)", tag: source.name, summary: "\(target.isPart ? "Delete" : "Unlink") \(words)",
        takes: .subject(in: source), answers: [Answer(.noContent, "It has none now.")]
      ) { parent in
        { work in
          try work.records.clear(relationship, of: try parent.find(in: work.store).id)
          return Outcome(.nothing)
        }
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
