import Catalog
import CatalogModel
import JSON

/// What one row says: a film, and the characters and actors in it.
struct FilmRow {
  /// With its studio and its artwork.
  var film = Draft(.films)
  var characters: [Draft] = []
  var cast: [Draft] = []
  /// The part that the row's actors play.
  var role: String?
  var problems: [(column: String, value: String, detail: String)] = []
  /// Keys inside related objects that mean nothing here.
  var ignoredKeys: [String] = []

  private var character = Draft(.characters)
  private var artwork = Draft(.artwork)
  private var writtenDate: (date: WrittenDate, column: String, text: String)?
  private var filled: [ImportField] = []

  init(_ row: Row, mapping: ColumnMapping, options: ImportOptions) {
    for (column, field) in mapping.assignments { read(row[column], as: field, from: mapping.columns[column]) }
    for (field, value) in options.defaults where !filled.contains(field) {
      read(.string(value), as: field, from: "set")
    }
    if !mapping.has(.film(Film.releaseYear)), !mapping.has(.film(Film.releaseDate)),
      let (title, year) = film.values[Film.title]?.text.flatMap(Cell.titleAndYear)
    {
      (film.values[Film.title], film.values[Film.releaseYear]) = (.text(title), .integer(year))
    }
    settleDate(order: mapping.dateOrder)
    if !artwork.values.isEmpty { film.related.append(Draft.Related(Film.artwork, [artwork])) }
    role = character.values[FilmCharacter.name]?.text
    guard role != nil else { return }
    if character.values[FilmCharacter.voiceActor] == nil {
      character.values[FilmCharacter.voiceActor] = cast.first?.values[Performer.name]
    }
    characters.append(character)
  }

  private mutating func read(_ cell: JSONValue, as field: ImportField, from column: String) {
    do {
      if try fill(field, with: cell, from: column), !filled.contains(field) { filled.append(field) }
    } catch {
      problems.append((column, cell.string ?? cell.text, "\(error.sentence(about: field.name)) It was left out."))
    }
  }

  /// Returns whether the cell held anything.
  private mutating func fill(_ target: ImportField, with cell: JSONValue, from column: String) throws(InvalidValue)
    -> Bool
  {
    if case .related(let relationship) = target { return try relate(cell, through: relationship, from: column) }
    if case .film(let field) = target, field.isList {
      var seen: Set<String> = []
      let entries = try Self.names(in: cell, separators: "|;,")
      for entry in entries { try entry.checkIsFoldable() }
      film.values[field] = try field.value(from: JSONValue(entries.filter { seen.insert($0.folded).inserted }))
      return !entries.isEmpty
    }
    guard var text = try Self.text(of: cell, for: target) else { return false }
    switch target {
    case .film(Film.releaseDate):
      guard let date = WrittenDate(text) else {
        throw InvalidValue("must be a date, such as 1995-11-22 or 22 November 1995, not \(text.quoted)")
      }
      writtenDate = (date, column, text)
    case .film(let field):
      let value = try field.value(from: Cell.json(text, for: field))
      // As an id it would make one film of all the rows that have it.
      if field == Film.imdbID, value == .text("tt0000000") { throw InvalidValue("is zero, which stands for no id") }
      film.values[field] = value
    case .artwork(let field): artwork.values[field] = try field.value(from: .string(text))
    case .character, .voiceActor:
      if text.utf8.count > 8, text.lowercased().hasSuffix(" (voice)") { text.removeLast(8) }
      let field = target == .character ? FilmCharacter.name : FilmCharacter.voiceActor
      character.values[field] = try field.value(from: .string(text))
    case .related: break
    }
    return true
  }

  /// `nil` for an empty cell.
  private static func text(of cell: JSONValue, for target: ImportField) throws(InvalidValue) -> String? {
    let text: String
    switch cell {
    case .null: return nil
    case .string(let string): text = string.trimmed
    case .number(let number): text = number.literal
    case .array where target == .film(Film.director): text = try names(in: cell, separators: "").joined(separator: ", ")
    case .bool, .array, .object: throw InvalidValue("must be a text or a number, not \(cell.typeName)")
    }
    guard case .film(let field) = target else { return Cell.isEmpty(text) ? nil : text }
    if field.traits.contains(.searchedFirst) {
      return text.isEmpty || (text == "\\N" && !field.isRequired) ? nil : text
    }
    if !field.isFolded { try text.checkIsFoldable() }
    return Cell.isEmpty(text) || (!field.isFolded && Cell.isEmptyNumber(text)) ? nil : text
  }

  private static func names(in cell: JSONValue, separators: String) throws(InvalidValue) -> [String] {
    if let text = cell.string?.trimmed { return Cell.isEmpty(text) ? [] : Cell.entries(text, separators: separators) }
    var names: [String] = []
    for element in cell.array ?? [cell] where element != .null {
      guard let name = (element["name"] ?? element).string?.trimmed else {
        throw InvalidValue("must hold texts, not \(element.excerpt)")
      }
      if !Cell.isEmpty(name) { names.append(name) }
    }
    return names
  }

  private mutating func relate(_ cell: JSONValue, through relationship: Relationship, from column: String)
    throws(InvalidValue) -> Bool
  {
    // An included page holds its records under `data`.
    var elements = (cell["data"] ?? cell).array ?? [cell]
    if let text = cell.string?.trimmed, relationship.isToMany {
      elements = Cell.isEmpty(text) ? [] : Cell.entries(text, separators: "|;").map(JSONValue.string)
      // A comma may be part of a name, so it splits nothing.
      if elements.count == 1, text.parts(separatedBy: ",").count(where: { $0.trimmed.utf8.contains(0x20) }) > 1 {
        problems.append(
          (column, text, "This looks like several names, but was read as one. Separate them with | or ;."))
      }
    }
    var drafts: [Draft] = []
    for element in elements where element != .null && element.string.map({ Cell.isEmpty($0.trimmed) }) != true {
      do {
        drafts.append(try RelatedCell.draft(element, through: relationship, ignoredKeys: &ignoredKeys))
      } catch {
        problems.append((column, element.string ?? element.text, "\(error.reason) It was left out."))
      }
    }
    switch relationship {
    case Film.cast: cast += drafts
    case Film.characters: characters += drafts
    case Film.artwork:
      for (field, value) in drafts.flatMap(\.values.pairs) where value.isSet { artwork.values[field] = value }
    default:
      guard drafts.count <= 1 else {
        throw InvalidValue("must name one \(relationship.target.singular), not \(drafts.count)")
      }
      if !drafts.isEmpty, !filled.contains(.related(relationship)) {
        film.related.append(Draft.Related(relationship, drafts))
      }
    }
    return !drafts.isEmpty
  }

  private mutating func settleDate(order: DateOrder?) {
    guard let (written, column, text) = writtenDate else { return }
    var year = written.year
    // Films span more than a century, so only the row's own year can say which one `95` is in.
    if year < 100, let known = film.values[Film.releaseYear]?.integer, known % 100 == year { year = known }
    let date = written.date(in: year, order: order)
    guard (1800...2200).contains(year), date != nil || written == .partial(year: year) else {
      let remedy = year < 100 ? "has no century; write the year with four digits" : "is no day from 1800 to 2200"
      return problems.append((column, text, "\(text.quoted) \(remedy). It was left out."))
    }
    if let date {
      film.values[Film.releaseDate] = .text(date.text)
    } else if film.values[Film.releaseYear] == nil {
      film.values[Film.releaseYear] = .integer(year)
    }
  }
}
