import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The elements of an XML file that are records, each as a JSON object.
///
/// A child becomes a member, and children of one name become an array. Attributes get an `@` in front of their names,
/// and the text beside them is `#text`. The record's own element is named in `#element`.
final class XMLRecords: RecordValues {
  private static let sizeLimit = 4 << 20

  private let reader: XMLReader
  private let recordNames: [String]
  private var size = 0

  init(_ file: TextFile, rules: ImportRules) throws {
    reader = XMLReader(try file.text(), isUTF8: file.isEncodingKnown)
    recordNames = rules.xmlRecords
  }

  static func isXML(_ start: [UInt8], rules: ImportRules) -> Bool {
    let text = start.drop { $0 <= 0x20 }
    let roots = (rules.xmlRecords + rules.xmlWrappers).flatMap { ["<\($0)>", "<\($0) "] }
    return (["<?xml", "<!--", "<!DOCTYPE"] + roots).contains { text.starts(with: $0.utf8) }
  }

  func next() throws -> (value: JSONValue, line: Int)? {
    while let event = try reader.next() {
      let line = reader.line
      if case .rest = event { return (.null, line) }
      guard case .start(let name, let attributes) = event, recordNames.contains(name) else { continue }
      size = 0
      var record = try element(with: attributes).object ?? [:]
      record["#element"] = .string(name)
      return (.object(record), line)
    }
    return nil
  }

  private func element(with attributes: XMLReader.Attributes) throws -> JSONValue {
    var text = ""
    var children = attributes.pairs.map { (name: "@" + $0.name, values: [JSONValue.string($0.value)]) }
    var places: [String: Int] = [:]
    size += attributes.pairs.reduce(0) { $0 + 16 + $1.name.utf8.count + $1.value.utf8.count }
    reading: while let event = try reader.next() {
      guard size <= Self.sizeLimit else {
        throw CatalogError.brokenFile("One record is over \(Self.sizeLimit >> 20) MiB. Shorten it.", line: reader.line)
      }
      switch event {
      case .end, .rest: break reading
      case .text(let piece):
        text += piece
        size += piece.utf8.count
      case .start(let name, let attributes):
        size += 16 + name.utf8.count
        let place = places[name] ?? children.count
        if places.updateValue(place, forKey: name) == nil { children.append((name, [])) }
        children[place].values.append(try element(with: attributes))
      }
    }
    text = text.trimmed
    guard !children.isEmpty else { return text.isEmpty ? .null : .string(text) }
    if !text.isEmpty { children.append(("#text", [.string(text)])) }
    return .object(JSONObject(children.map { ($0, $1.count == 1 ? $1[0] : .array($1)) }))
  }
}
