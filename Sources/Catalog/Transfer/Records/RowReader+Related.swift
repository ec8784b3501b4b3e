import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Reads the cells that name or describe related records.
extension RowReader {
  /// Returns whether the cell named any.
  func relate(_ cell: JSONValue, through relationship: Relationship, for assignment: Assignment) throws(InvalidValue)
    -> Bool
  {
    var mentions: [RecordRow.Mention] = []
    let elements = elements(of: cell, across: relationship, for: assignment)
    let count = elements.reduce(0) { $0 + $1.mostRecords }
    guard count <= relatedRoom else {
      throw InvalidValue("takes the row over its limit of \(RecordRow.relatedLimit) related records")
    }
    relatedRoom -= count
    for element in elements {
      do {
        if let mention = try mention(of: element, across: relationship, for: assignment) { mentions.append(mention) }
      } catch {
        report(element.string ?? element.text, in: assignment, "\(error.reason) It was left out.")
      }
    }
    if relationship.target.isPart {
      for (field, value) in mentions.flatMap(\.draft.values.pairs) where value.isSet {
        setPart(field, of: relationship, to: value)
      }
    } else if relationship.isToMany {
      row.mentions += mentions
    } else if let first = mentions.first {
      let overflow = mentions.count > 1 ? target.overflow(of: relationship) : nil
      guard mentions.count == 1 || overflow != nil else {
        throw InvalidValue("must name one \(relationship.target.singular), not \(mentions.count)")
      }
      if !row.mentions.contains(where: { $0.relationship == relationship }) { row.mentions.append(first) }
      for mention in mentions.dropFirst() where mention.draft.label?.folded != first.draft.label?.folded {
        mention.relationship = overflow ?? relationship
        mention.isLenient = true
        row.mentions.append(mention)
      }
    }
    return !mentions.isEmpty
  }

  /// Links the people whom a text field names. One who cannot be matched is left out, and the row is still stored.
  func link(peopleIn cell: JSONValue, of field: Field, as job: ImportField, for assignment: Assignment)
    throws(InvalidValue)
  {
    guard let relationship = job.relationship else { return }
    let count = row.mentions.count
    _ = try relate(
      cell, through: relationship,
      for: Assignment(
        column: assignment.column, header: assignment.header, field: job, isLenient: true,
        separators: assignment.separators))
    // If the column holds ids such as `nm0000158`, the people are linked, but the text field stays unset.
    if row.mentions.dropFirst(count).contains(where: { $0.draft.label == nil }) { row.record.values[field] = nil }
  }

  /// Fills an empty text field with the names of those who have its job.
  func fillJobTexts() {
    guard row.mentions.contains(where: { !$0.draft.link.isEmpty }), let jobs = target.rules.jobs?.field else { return }
    for (field, column) in target.jobTexts where row.record.values.given(field) == nil {
      guard case .job(_, let relationship, let job) = column else { continue }
      var seen: Set<String> = []
      let names = row.mentions.filter { mention in
        mention.relationship == relationship
          && mention.draft.link[jobs]?.list.contains { $0.folded == job.folded } == true
      }.compactMap(\.draft.label).filter { seen.insert($0).inserted }
      guard !names.isEmpty else { continue }
      let text = names.joined(separator: ", ")
      do {
        row.record.values[field] = try field.value(from: .string(text))
      } catch {
        let detail = "\(error.sentence(about: field.name)) It was left out, but everyone in it was linked."
        row.problems.append(RecordRow.Problem(column: field.name, value: text, detail: detail))
      }
    }
  }

  func setPart(_ field: Field, of relationship: Relationship, to value: Value) {
    if !parts.contains(where: { $0.relationship == relationship }) { parts.append((relationship, Assignments())) }
    for place in parts.indices where parts[place].relationship == relationship { parts[place].values[field] = value }
  }

  /// Adds the record's parts, and the fields that columns give for a record across a to-one relationship.
  func addParts() {
    for (relationship, values) in parts {
      var draft = Draft(relationship.target)
      draft.values = values
      if relationship.target.isPart {
        row.record.related.append(Draft.Related(relationship, [draft]))
      } else if let place = row.mentions.firstIndex(where: { $0.relationship == relationship }) {
        for (field, value) in values.pairs { row.mentions[place].draft.values[field] = value }
      } else {
        row.mentions.append(
          RecordRow.Mention(relationship: relationship, draft: draft, column: relationship.name, isLenient: false))
      }
    }
  }

  private func elements(of cell: JSONValue, across relationship: Relationship, for assignment: Assignment)
    -> [JSONValue]
  {
    // An included page holds its records under `data`.
    guard let text = cell.string?.trimmed else { return (cell["data"] ?? cell).array ?? [cell] }
    guard !isEmpty(text) else { return [] }
    if isExact, assignment.separators == nil, !relationship.isToMany { return [.string(text)] }
    if let objects = ListCell.printedObjects(text) { return objects.array ?? [objects] }
    let takesSeveral = relationship.isToMany || target.overflow(of: relationship) != nil
    let separators = assignment.separators ?? (takesSeveral ? ListCell.nameSeparators : "")
    var names = ListCell.names(decodedList(text), separators: separators, endings: target.rules.nameEndings)
    guard relationship.target.matchRule.form.isPersonal, !text.hasPrefix("[") else {
      return names.map(JSONValue.string)
    }
    // In most of this column a comma is part of a name, so here it splits only what cannot be one name.
    if names.count == 1, assignment.separators == nil, text.utf8.contains(UInt8(ascii: ",")) {
      let parts = ListCell.names(names[0], separators: ",", endings: target.rules.nameEndings)
      let fullNameCount = parts.count { $0.utf8.contains(0x20) }
      if fullNameCount > 2, takesSeveral, !isExact {
        names = parts
      } else if fullNameCount > 1 || parts.count > 3 {
        report(text, in: assignment, "This looks like several names, but was read as one. Separate them with | or ;.")
      }
    }
    if assignment.field.isJob { names = names.map(Self.withoutRemark) }
    if takesSeveral, !separators.isEmpty, !isExact {
      names = names.flatMap { ListCell.people(in: $0, sharesSurnames: assignment.field.isJob) }
    }
    return names.map(JSONValue.string)
  }

  /// Takes off what a credit says in brackets, as in `Ann Alpha (screenplay)`.
  private static func withoutRemark(_ name: String) -> String {
    guard name.utf8.last == UInt8(ascii: ")"), let opening = name.firstIndex(of: "("), opening > name.startIndex else {
      return name
    }
    return name[..<opening].trimmed
  }

  /// Splits `Ann Alpha (narrator)`. A number in brackets tells namesakes apart, as in `Ann Alpha (II)`, and is no role.
  private static func nameAndRole(in text: String) -> (name: String, role: String)? {
    guard text.utf8.last == UInt8(ascii: ")"), let opening = text.firstIndex(of: "(") else { return nil }
    let role = text[opening...].dropFirst().dropLast().replacing(") (", with: ", ").trimmed
    guard role.contains(where: { $0.isLetter && !"IVXL".contains($0) }), !role.contains(")") else { return nil }
    return (text[..<opening].trimmed, role)
  }

  /// Returns `nil` for an element that names nothing.
  private func mention(of element: JSONValue, across relationship: Relationship, for assignment: Assignment)
    throws(InvalidValue) -> RecordRow.Mention?
  {
    let resource = relationship.target
    let mention = RecordRow.Mention(
      relationship: relationship, draft: Draft(resource), column: assignment.header, isLenient: assignment.isLenient)
    if var text = element.string?.trimmed, !resource.isPart {
      if !isExact, relationship == target.creditRelationship, let field = target.rules.credit?.role,
        let (name, role) = Self.nameAndRole(in: text)
      {
        guard !name.isEmpty else {
          row.decisions.append("had a role in brackets without a name in front of it. That was left out.")
          return nil
        }
        text = name
        mention.draft.link[field] = try field.value(from: .string(decoded(role)))
      }
      let isPerson = assignment.field.isJob || (!isExact && resource.matchRule.form.isPersonal)
      let isUnknown = isPerson && text.utf8.count < 20 && target.rules.unknownNames.contains(text.lowercased())
      guard !isEmpty(text), !isUnknown else { return nil }
      let isID = resource.uniqueFields.contains { $0.isEvident(in: text) }
      // In a list of the usual resource, a built-in relationship is given by labels, even one that looks like a number.
      if isID || resource.labelField == nil || !target.isUsual || relationship.isOwn {
        mention.reference = (text, assignment.hasOnlyDigits)
      }
      if let label = resource.labelField, !isID {
        do { mention.draft.values[label] = try label.value(from: .string(decoded(text))) } catch {
          throw InvalidValue(error.sentence(about: assignment.field.name))
        }
        if !isExact, mention.reference != nil { mention.draft.takeYearFromLabel() }
      }
    } else {
      guard element != .null else { return nil }
      let cell = RelatedCell(rules: target.rules, decoded: decoded, row: row, column: assignment.header)
      mention.draft = try cell.draft(element, through: relationship, wording: options.wording)
    }
    if case .job(_, _, let job) = assignment.field, let jobs = target.rules.jobs?.field, mention.draft.link[jobs] == nil
    {
      mention.draft.link[jobs] = .list([job])
    }
    return mention
  }
}

extension JSONValue {
  /// How many records it could name or describe, with those that are nested in it.
  fileprivate var mostRecords: Int {
    if let array { return array.reduce(0) { $0 + $1.mostRecords } }
    let nested = object?.members.lazy.map(\.value).filter { $0.array != nil || $0.object != nil }
    return nested?.reduce(1) { $0 + $1.mostRecords } ?? 1
  }
}
