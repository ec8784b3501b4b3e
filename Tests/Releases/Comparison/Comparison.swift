import MarqueeJSON

/// Finds the ways in which today's result would break a program that was written against a release's.
///
/// An object may gain members, and a CSV list may gain columns at its end. Everything else must stay as it was, with
/// the exceptions that are marked here and in `Observer` and `OutputFormat`.
struct Comparison {
  /// The manual lets the wording of errors change, so by default a `detail` only has to be present.
  var comparesWording = Environment.number("EXACT_WORDING") == 1

  func differences(from released: JSONValue, to current: JSONValue) -> [String] {
    (released.object?.members ?? []).flatMap { member -> [String] in
      let (name, old) = (member.key, member.value)
      guard let new = current[name] else { return ["\(name) is missing from \(current.text.prefix(400))"] }
      switch name {
      case "csv": return csvDifferences(from: old.array ?? [], to: new.array ?? [])
      case "export": return exportDifferences(from: old.array ?? [], to: new.array ?? [])
      // Lists that describe the server itself may gain entries.
      case "listing", "headerLists": return differences(from: old, to: new, at: name, listsMayGrow: true)
      default: return differences(from: old, to: new, at: name)
      }
    }
  }

  func differences(from old: JSONValue, to new: JSONValue, at path: String, listsMayGrow: Bool = false) -> [String] {
    switch (old, new) {
    case (.object(let old), .object(let new)):
      return old.members.flatMap { member -> [String] in
        let path = "\(path).\(member.key)"
        guard let value = new[member.key] else { return ["\(path) is missing"] }
        if member.key == "detail", !comparesWording, value.string?.isEmpty == false { return [] }
        return differences(from: member.value, to: value, at: path, listsMayGrow: listsMayGrow)
      }
    case (.array(let old), .array(let new)) where listsMayGrow:
      func isKept(_ entry: JSONValue) -> Bool {
        new.contains(entry) || new.contains { differences(from: entry, to: $0, at: path, listsMayGrow: true).isEmpty }
      }
      return old.filter { !isKept($0) }.map { "\(path) no longer has \($0.text)" }
    case (.array(let old), .array(let new)):
      guard old.count == new.count else { return ["\(path) had \(old.count) elements and now has \(new.count)"] }
      return old.indices.flatMap { differences(from: old[$0], to: new[$0], at: "\(path).\($0)") }
    default:
      // Swift's `==` would take a text for the same as its other Unicode normal form.
      guard old.bytes != new.bytes else { return [] }
      return ["\(path) was \(old.text.prefix(400)) and is now \(new.text.prefix(400))"]
    }
  }

  /// Takes the header's new columns off every row, so that a row with more or fewer cells still differs.
  private func csvDifferences(from old: [JSONValue], to new: [JSONValue]) -> [String] {
    let addedColumns = max(0, (new.first?.array?.count ?? 0) - (old.first?.array?.count ?? 0))
    let trimmed = new.map { JSONValue.array(($0.array ?? []).dropLast(addedColumns)) }
    return differences(from: .array(old), to: .array(trimmed), at: "csv")
  }
}
