import MarqueeJSON
import MarqueeModel

/// The body of a request to replace some texts of a field with another, checked against that field.
///
///     {"field": "genres", "from": ["Sci-Fi", "SF"], "into": "Science Fiction"}
package struct SynonymRequest: Sendable {
  package static let textLimit = 100
  private static let keys = ["field", "from", "into"]

  package let resource: Resource
  package let field: Field
  package let from: [String]
  package let into: String

  package init(_ json: JSONValue, of resource: Resource) throws {
    var faults = Fault.unknownMembers(of: json, besides: Self.keys)
    func refuse(_ key: String, _ cause: String) { faults.append(Fault(at: JSONPointer.root[key], cause)) }

    let name = json["field"]?.string ?? ""
    guard let field = resource.field(named: name), field.takesSynonyms else {
      let names = resource.fields.filter(\.takesSynonyms).map(\.name)
      refuse("field", "'field' must name a text or a list of \(resource.name). \(name.suggestion(from: names))")
      throw CatalogError(.invalidBody, faults: faults)
    }
    func text(_ given: JSONValue?, at pointer: JSONPointer, named key: String) -> String? {
      do throws(InvalidValue) {
        guard let given, given.string != nil,
          let text = try field.value(from: field.isList ? [given] : given).texts.first
        else { throw InvalidValue("must be a text that is not empty") }
        return text
      } catch {
        faults.append(Fault(at: pointer, error.sentence(about: key)))
        return nil
      }
    }
    let elements = json["from"]?.array ?? []
    if !(1...Self.textLimit).contains(elements.count) {
      refuse("from", "'from' must be an array of 1 to \(Self.textLimit) texts, as in {\"from\": [\"Sci-Fi\"]}.")
    }
    let from = elements.prefix(Self.textLimit).enumerated().compactMap {
      text($1, at: JSONPointer.root["from"][$0], named: "from")
    }
    guard let into = text(json["into"], at: JSONPointer.root["into"], named: "into"), faults.isEmpty else {
      throw CatalogError(.invalidBody, faults: Array(faults.prefix(Fault.limit)))
    }
    self.resource = resource
    self.field = field
    self.from = from
    self.into = into
  }
}
