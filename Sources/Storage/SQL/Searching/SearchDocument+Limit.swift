import MarqueeModel
import MarqueeServices

/// PostgreSQL can index at most 1 MiB of different tokens for one record. Both engines keep to a limit just below that,
/// so that a catalog can move from one engine to the other.
extension SearchDocument {
  private static let sizeLimit = 1_000_000
  /// Texts of up to this many bytes stay below the limit, whatever folding and the forms of names add to them.
  static let harmlessSize = 32_000

  /// Throws if a mutation would take a record over the limit. A record that is over it already may shrink.
  static func checkSize(after mutation: Mutation, in tables: Tables) throws {
    switch mutation {
    case .create(let record, _, _):
      let fields = tables[record.resource].searchedFields
      guard fields.reduce(0, { $0 + record[$1].textSize }) > harmlessSize else { return }
      try checkSize(of: text(of: fields.map { record[$0] }, for: fields), for: "The new \(record.resource.singular)")
    case .update(let record, let changes, _):
      let table = tables[record.resource]
      let fields = table.searchedFields
      guard fields.reduce(0, { $0 + (changes[$1] ?? record[$1]).textSize }) > harmlessSize,
        changes.fields.contains(where: fields.contains)
      else { return }
      let document = text(of: fields.map { changes[$0] ?? record[$0] }, for: fields)
      guard document.utf8.count > sizeLimit, size(of: document) > size(of: table.searchDocument(of: record)) else {
        return
      }
      try checkSize(of: document, for: "The \(record.resource.singular) \(record.id)")
    case .delete, .link, .unlink: break
    }
  }

  /// - Parameter subject: Names the record, as the start of a sentence.
  static func checkSize(of document: String, for subject: @autoclosure () -> String) throws {
    guard document.utf8.count > sizeLimit, case let size = size(of: document), size > sizeLimit else { return }
    throw CatalogError(
      .invalidBody,
      "\(subject()) would have \(size) bytes of different words in its searched fields, and the limit is \(sizeLimit). "
        + "Shorten its texts, or search fewer fields.")
  }

  private static func size(of document: String) -> Int {
    Set(Array(document.utf8).split(separator: 0x20)).reduce(0) { $0 + $1.count }
  }
}

extension Value {
  fileprivate var textSize: Int { text?.utf8.count ?? list.reduce(0) { $0 + $1.utf8.count } }
}
