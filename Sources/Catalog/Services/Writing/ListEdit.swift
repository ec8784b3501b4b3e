import MarqueeJSON
import MarqueeModel

/// A change to some entries of a list, which leaves the others as they are.
struct ListEdit: Sendable {
  static let keys = ["remove", "add"]

  var removals: [String] = []
  var additions: [String] = []

  /// Entries are compared in folded form. The removals come first, so an entry can be given another spelling.
  func applied(to list: [String], of field: Field, at pointer: JSONPointer) throws -> Value {
    let removed = Set(removals.map(\.folded))
    let kept = list.filter { !removed.contains($0.folded) }
    var known = Set(kept.map(\.folded))
    let edited = kept + additions.filter { known.insert($0.folded).inserted }
    guard edited.count <= Field.listLimit else {
      let cause = "'\(field.name)' would have over \(Field.listLimit) entries. Remove some first."
      throw CatalogError(.invalidBody, faults: [Fault(at: pointer[field.name], cause)])
    }
    guard !edited.isEmpty || !field.isRequired else {
      throw CatalogError(.invalidBody, faults: [.required(field, in: pointer)])
    }
    return .list(edited)
  }
}

extension ListEdit {
  static func unknownKey(_ key: String, at pointer: JSONPointer) -> Fault {
    Fault(
      at: pointer[key], "A list is edited with 'add' and 'remove', not \(key.quoted). To replace it, give an array.")
  }

  /// Reads `{"remove": […], "add": […]}`.
  init(_ object: JSONObject, of field: Field, at pointer: JSONPointer, faults: inout [Fault]) {
    for member in object.members where faults.count < Fault.limit {
      guard Self.keys.contains(member.key) else {
        faults.append(Self.unknownKey(member.key, at: pointer))
        continue
      }
      do {
        let entries = try field.value(from: member.value).list
        if member.key == "add" { additions = entries } else { removals = entries }
      } catch {
        faults.append(Fault(at: pointer[member.key], error.sentence(about: member.key)))
      }
    }
  }
}
