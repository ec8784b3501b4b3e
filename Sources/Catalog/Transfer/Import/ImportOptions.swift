import Foundation
import MarqueeModel
import MarqueeServices

/// The options of an import, which the command and the route share.
package struct ImportOptions: Sendable {
  /// The options that take a value. `into` comes first, because the others name fields of its resource.
  package static let valueNames = [
    "into", "pictures", "fileName", "map", "set", "only", "match", "create", "encoding", "sheet", "separator",
    "columns",
    "headerLine",
    "dateOrder", "ratingScale", "split",
  ]
  package static let repeatableNames = ["map", "set", "only", "split", "choose"]
  static let choiceKeyLength = 12
  package static let defaultSizeLimit = 4 << 30

  package var overwrites = false
  /// Makes any warning a failure.
  package var isStrict = false
  /// Declares a field for each column that no field takes.
  package var keeps = false
  /// Takes texts as they are.
  package var isRaw = false
  /// Whether the caller will roll the transaction back.
  package var isDryRun = false
  /// Whether it is a user's import of their own records.
  var isForUser = false
  /// Is called now and then while the files are first read. It stops the import by throwing.
  package var checkMayGoOn: @Sendable () throws -> Void = {}
  /// Returns the id of the stored picture that an earlier import has made from a file with this SHA-256.
  package var findPicture: @Sendable (_ digest: String) throws -> String? = { _ in nil }

  /// Where archives are unpacked.
  package var temporaryFolder = NSTemporaryDirectory()
  /// Is told how many bytes the import holds in memory until it ends, and throws if there is no room for them.
  package var reserveMemory: @Sendable (Int) throws -> Void = { _ in }
  /// How many rows are stored together. It does not change the result.
  package var batchSize = 2000
  private(set) var creates = true
  private(set) var takesPictures = true
  private(set) var matchesExactly = false
  private(set) var mappings: [(column: String, key: String, field: ImportField?)] = []
  private(set) var defaults: [(field: ImportField, value: String)] = []
  private(set) var filter = RowFilter()
  private(set) var encoding: String?
  private(set) var sheet: String?
  /// What the file is called, if it is the only one. Some sources' files differ in nothing else.
  package var fileName: String?
  private(set) var separator: [UInt8]?
  /// The headers of a file that has none.
  private(set) var columns: [String]?
  private(set) var headerLine: Int?
  private(set) var dateOrder: DateOrder?
  private(set) var ratingScale: Int?
  /// By a column's key, the characters that separate its entries.
  private(set) var separators: [String: String] = [:]
  /// For a user's own import: by the key of an unmatched row, the id of the work that the user says it is.
  private(set) var choices: [String: Int] = [:]
  private(set) var target: ImportTarget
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
    options.overwrites = overwrites
    options.isStrict = isStrict
    options.keeps = keeps
    options.isRaw = isRaw
    options.isDryRun = isDryRun
    options.temporaryFolder = temporaryFolder
    options.reserveMemory = reserveMemory
    options.batchSize = batchSize
    options.fileName = fileName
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
    case "into":
      let resource = try target.schema.existingResource(named: value)
      do { target = try ImportTarget(target.schema, into: resource) } catch {
        throw InvalidValue("cannot be used: \(error)")
      }
    case "only":
      guard parts.count > 1 else { throw InvalidValue("must read field:value, with a colon between the two") }
      try filter.add(parts[0].trimmed, value: parts.dropFirst().joined(separator: ":").trimmed, target: target)
    case "match":
      guard value == "exact" || value == "loose" else {
        throw InvalidValue("must be exact or loose, not \(value.quoted)")
      }
      matchesExactly = value == "exact"
    case "create", "pictures":
      guard let isOn = Bool(word: value) else { throw InvalidValue("must be true or false, not \(value.quoted)") }
      if name == "create" { creates = isOn } else { takesPictures = isOn }
    case "sheet": sheet = value
    case "fileName": fileName = value
    case "separator":
      let bytes = Array((["tab", "\\t"].contains(value) ? "\t" : value).utf8)
      guard (1...16).contains(bytes.count), !bytes.contains(where: "\"\r\n".utf8.contains) else {
        throw InvalidValue(
          "must be a few characters other than quotes and line breaks, such as ; or ::, or the word tab")
      }
      separator = bytes
    case "columns":
      columns = value.parts(separatedBy: ",").map(\.trimmed)
      guard !value.trimmed.isEmpty else { throw InvalidValue("must name the columns, as in id,title,genres") }
    case "map":
      guard parts.count > 1, let name = parts.last?.trimmed else {
        throw InvalidValue("must read COLUMN:field, or COLUMN: to ignore it")
      }
      let column = parts.dropLast().joined(separator: ":").trimmed
      mappings.append((column, Self.key(of: column), name.isEmpty ? nil : try target.field(named: name)))
    case "set":
      guard parts.count > 1 else { throw InvalidValue("must read field:value, with a colon between the two") }
      let field = try target.field(named: parts[0])
      let text = parts.dropFirst().joined(separator: ":").trimmed
      if case .own(let own) = field, !own.isList {
        do {
          _ = try own.value(
            from: own.kind.json(fromCell: text, habits: ColumnHabits(spellings: target.rules.choiceSpellings)))
        } catch {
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
    case "choose":
      guard parts.count == 2, parts[0].count == Self.choiceKeyLength, let id = Int(digits: parts[1].utf8), id > 0 else {
        throw InvalidValue("must read KEY:ID, with the key of an unmatched row and a film's id, not \(value.quoted)")
      }
      choices[parts[0]] = id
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

  /// The first few names in quotes, for a message.
  static func listing(_ names: [String]) -> String {
    names.lazy.filter { !$0.isEmpty }.prefix(30).map(\.quoted).joined(separator: ", ")
  }

  /// Whether `map` says what the column holds, or that it is to be ignored.
  func isMapped(_ header: String) -> Bool {
    guard !mappings.isEmpty, case let key = Self.key(of: header) else { return false }
    return mappings.contains { $0.key == key }
  }

  /// Throws if an option names a column that is not there.
  func checkNamedColumns(areAmong headers: [String]) throws {
    let named =
      mappings.map { ($0.column, "map") } + separators.keys.sorted().map { ($0, "split") }
      + filter.columnNames.map { ($0, "take rows by, and there is no such field") }
    let keys = named.isEmpty ? [] : Set(headers.map(Self.key))
    guard let (column, purpose) = named.first(where: { !keys.contains(Self.key(of: $0.0)) }) else { return }
    throw CatalogError.brokenFile(
      "The file has no column \(column.quoted) to \(purpose). Its columns are \(Self.listing(headers)).")
  }

  /// A mapping outranks every name.
  func meaning(of header: String) -> ImportField.Meaning? {
    guard (try? header.checkIsFoldable()) != nil else { return nil }
    let key = Self.key(of: header)
    guard let mapping = mappings.last(where: { $0.key == key }) else {
      let meaning = target.meaning(ofKey: key) ?? target.guess(for: header)
      // `keep` asks for a field of the film for each column that is not one yet.
      return keeps && meaning?.field.personal != nil && meaning?.basis == .guess ? nil : meaning
    }
    return mapping.field.map { ImportField.Meaning(field: $0, rank: -2, basis: .option) }
  }

  /// A column that an own field takes by its name still tells records apart, as `year` does.
  func otherField(filledBy header: String) -> ImportField? {
    meaning(of: header)?.rank == 0 ? target.identifyingField(alsoNamedBy: header) : nil
  }

  /// An option as its user would type it.
  func spelling(_ name: String, _ value: String) -> String {
    isCommand ? "--\(Self.flag(for: name)) \(value)" : "\(name)=\(value)"
  }

  func spelling(_ name: String) -> String { isCommand ? "--\(Self.flag(for: name))" : "'\(name)'" }

  /// `headerLine` is `header-line`.
  package static func flag(for name: String) -> String {
    name.map { $0.isUppercase ? "-\($0.lowercased())" : String($0) }.joined()
  }
}
