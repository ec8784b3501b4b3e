import Catalog
import CatalogModel

/// The options of an import, which the command and the route share.
package struct ImportOptions: Sendable {
  /// The options that take a value. Some of them may be repeated.
  package static let valueNames = ["map", "set", "encoding", "headerLine", "dateOrder", "ratingScale", "split"]

  package static let repeatableNames = ["map", "set", "split"]
  package static let defaultSizeLimit = 4 << 30

  package var overwrites = false
  /// Makes any warning a failure.
  package var isStrict = false
  private(set) var mappings: [(column: String, key: String, field: ImportField?)] = []
  private(set) var defaults: [(field: ImportField, value: String)] = []
  private(set) var encoding: String?
  private(set) var headerLine: Int?
  private(set) var dateOrder: DateOrder?
  private(set) var ratingScale: Int?
  /// By a column's key, the characters that separate its entries.
  private(set) var separators: [String: String] = [:]
  let target: ImportTarget
  let sizeLimit: Int
  let wording: Remedy.Wording
  private let isCommand: Bool
  /// The options as they were given.
  private var given: [(name: String, value: String)] = []

  /// - Parameters:
  ///   - isCommand: Whether messages spell an option as a flag, not as a parameter.
  ///   - wording: Words the remedies in warnings.
  package init(
    for schema: Schema, sizeLimit: Int = defaultSizeLimit, isCommand: Bool = false, wording: @escaping Remedy.Wording
  ) throws {
    target = try ImportTarget(schema)
    self.wording = wording
    self.sizeLimit = sizeLimit
    self.isCommand = isCommand
  }

  /// The same options, for another schema.
  func rebased(on schema: Schema) throws -> ImportOptions {
    var options = try ImportOptions(for: schema, sizeLimit: sizeLimit, isCommand: isCommand, wording: wording)
    (options.overwrites, options.isStrict) = (overwrites, isStrict)
    for (name, value) in given {
      do { try options.set(name, to: value) } catch {
        throw CatalogError(.invalidImport, error.sentence(about: spelling(name, value)))
      }
    }
    return options
  }

  /// The names of the fields that `map` and `set` take.
  package static func fieldNames(for schema: Schema) throws -> [String] {
    let target = try ImportTarget(schema)
    return target.fields.filter { !target.isGraphOnly($0) }.map(\.name)
  }

  package mutating func set(_ name: String, to value: String) throws(InvalidValue) {
    try value.checkIsFoldable()
    given.append((name, value))
    let parts = value.parts(separatedBy: ":")
    switch name {
    case "map":
      guard parts.count > 1, let name = parts.last?.trimmed else {
        throw InvalidValue("must read COLUMN:field, or COLUMN: to ignore it")
      }
      let column = parts.dropLast().joined(separator: ":").trimmed
      mappings.append((column, Self.key(of: column), name.isEmpty ? nil : try target.field(named: name)))
    case "set":
      guard parts.count > 1 else { throw InvalidValue("must read field:value, with a colon between the two") }
      let (field, text) = (try target.field(named: parts[0]), parts.dropFirst().joined(separator: ":").trimmed)
      if case .own(let own) = field, !own.isList {
        do { _ = try own.value(from: Cell.json(text, for: own, rules: target.rules)) } catch {
          throw InvalidValue("has a bad value: \(error.sentence(about: own.name))")
        }
      }
      defaults.append((field, text))
    case "encoding":
      guard TextReader.knows(value) else {
        throw InvalidValue("must name an encoding, such as windows-1251, gb18030 or shift_jis, not \(value.quoted)")
      }
      encoding = value.headerKey == "utf8" ? Encoding.utf8 : value.lowercased()
    case "ratingScale":
      ratingScale = Int(digits: value.utf8)
      guard let ratingScale, ratingScale > 0 else {
        throw InvalidValue("must be the best possible rating, such as 5 or 100, not \(value.quoted)")
      }
    case "split":
      guard parts.count > 1, let characters = parts.last else {
        throw InvalidValue("must read COLUMN:, to split at commas, or COLUMN: never to split")
      }
      separators[Self.key(of: parts.dropLast().joined(separator: ":").trimmed)] = characters
    case "headerLine":
      headerLine = Int(digits: value.utf8)
      guard let headerLine, headerLine > 0 else {
        throw InvalidValue("must be a line's number, from 1, not \(value.quoted)")
      }
    default:
      dateOrder = DateOrder(rawValue: value)
      guard dateOrder != nil else { throw InvalidValue("must be dmy or mdy, not \(value.quoted)") }
    }
  }

  /// A header that is only punctuation, such as `#`, can still be mapped.
  static func key(of header: String) -> String { header.headerKey.isEmpty ? header.trimmed : header.headerKey }

  /// A mapping outranks every name.
  func meaning(of header: String) -> ImportField.Meaning? {
    guard (try? header.checkIsFoldable()) != nil else { return nil }
    let key = Self.key(of: header)
    guard let mapping = mappings.last(where: { $0.key == key }) else {
      return target.meaning(ofKey: key) ?? target.guess(for: header)
    }
    return mapping.field.map { ImportField.Meaning(field: $0, rank: -1) }
  }

  /// A column that an own field takes by its name still tells records apart, as `year` does.
  func fields(filledBy header: String) -> [ImportField] {
    guard let meaning = meaning(of: header) else { return [] }
    guard meaning.rank == 0, let other = target.identifyingField(alsoNamedBy: header) else { return [meaning.field] }
    return [meaning.field, other]
  }

  /// An option as its user would type it.
  func spelling(_ name: String, _ value: String) -> String {
    isCommand ? "--\(Self.flag(for: name)) \(value)" : "\(name)=\(value)"
  }

  /// `headerLine` is `header-line`.
  package static func flag(for name: String) -> String {
    name.map { $0.isUppercase ? "-\($0.lowercased())" : String($0) }.joined()
  }
}
