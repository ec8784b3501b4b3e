import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

extension Parameter<ImportOptions> {
  /// `ImportOptions` checks the values itself, because the command takes the same options. `into` comes before the
  /// options that name fields of its resource.
  static func importOptions(for schema: Schema) -> Self {
    Self.defaults(for: schema, limit: \.importLimit)
      .withFlag("keep", "Declares a field for each column that no field takes.", \.keeps)
      .withFlag("raw", "Takes texts as they are, as is right for a list that this API wrote.", \.isRaw)
      .with("into", "The resource that each row is a record of.", .choice(schema.resources.map(\.name)))
      .with("pictures", "With `false`, the posters in a zipped library are left out.", .flag)
      .withOptionsOfEveryImport(for: schema)
  }

  /// A user's import changes neither the schema nor a stored film, so it has fewer options.
  static func personalImportOptions(for schema: Schema) -> Self {
    Self.defaults(for: schema, limit: \.personalImportLimit).withOptionsOfEveryImport(for: schema)
      .with(
        "choose", "`KEY:ID` says that the unmatched rows with that `key` or `seriesKey` mean this film.",
        .array(of: .anyText))
  }

  private static func defaults(for schema: Schema, limit: any KeyPath<APIOptions, Int> & Sendable) -> Self {
    Self { request in
      let server = request.call.api.options
      var options = try ImportOptions(for: schema, sizeLimit: server[keyPath: limit], wording: Remedy.httpWording)
      options.temporaryFolder = server.temporaryFolder
      // Any number of imports may be waiting for the writer, so the memory that each holds counts against the budget
      // for answers.
      let memory = Reservation(in: request.call.request.allowance.answerMemory)
      options.reserveMemory = { try memory.resize(to: $0) }
      return options
    }
  }

  private func withOptionsOfEveryImport(for schema: Schema) -> Self {
    let fieldNames = (try? ImportOptions.fieldNames(for: schema)) ?? []
    let texts = JSONValue.array(of: .anyText)
    return withFlag("overwrite", "Lets the file's values replace stored ones that differ.", \.overwrites)
      .withFlag("strict", "Makes any warning a failure.", \.isStrict)
      .with("fileName", "What the file is called, which tells a watchlist from a list with the same columns.", .anyText)
      .with(
        "map", "`COLUMN:field`, or `COLUMN:` to ignore it. The fields: \(fieldNames.joined(separator: ", ")).",
        texts.adding(["x-fields": JSONValue(fieldNames)])
      )
      .with("set", "`field:value`, for the rows that lack it.", texts)
      .with("only", "`field:value` or `COLUMN:value` takes only the rows that have the value.", texts)
      .with(
        "match", "`exact` keeps a row apart from a stored record that is spelt differently.",
        .choice(["loose", "exact"])
      )
      .with("create", "With `false`, rows that match nothing are only counted.", .flag)
      .with("encoding", "The file's encoding, such as `gb18030`, where it cannot be told.", .anyText)
      .with("sheet", "The name or the number of a workbook's sheet.", .anyText)
      .with("separator", "What separates the cells, such as `::` or `tab`.", .anyText)
      .with("columns", "The headers of a file that has none, separated by commas.", .anyText)
      .with("headerLine", "The number of the header's line.", .integer(from: 1))
      .with("dateOrder", "Whether the day or the month comes first in `01/02/2003`.", .choice(["dmy", "mdy"]))
      .with("ratingScale", "The best possible rating in the file, such as 5 or 100.", .integer(from: 1))
      .with("split", "`COLUMN:,` splits a column's cells at that character, and `COLUMN:` never splits them.", texts)
  }

  private func withFlag(_ name: String, _ summary: String, _ option: any WritableKeyPath<Value, Bool> & Sendable)
    -> Self
  {
    Parameter<_>.all(self, .flag(name, summary)).map { options, isOn in
      var options = options
      options[keyPath: option] = isOn
      return options
    }
  }

  private func with(_ name: String, _ summary: String, _ schema: JSONValue) -> Self {
    let texts: Parameter<[String]> =
      ImportOptions.repeatableNames.contains(name)
      ? .repeated(name, summary, schema: schema)
      : Parameter<String?>.text(name, summary, schema: schema).map { $0.map { [$0] } ?? [] }
    return Parameter<_>.all(self, texts).checked { values, request in
      var options = values.0
      for text in values.1 {
        request.query.checking(name) { () throws(InvalidValue) in try options.set(name, to: text) }
      }
      return options
    }
  }
}

extension Parameter<FileHandle> {
  /// A file to import.
  static let upload = Self(InputDescription(body: .types(["application/octet-stream": .binary]))) { request in
    try request.call.upload(like: "\(request.call.routes.schema.importRules.resource).csv", ifEmpty: .invalidImport)
  }
}

extension Call {
  /// The body, which the server has written to a temporary file.
  func upload(like fileName: String, ifEmpty code: ProblemCode) throws(Problem) -> FileHandle {
    let example = "curl --data-binary @\(fileName) http://\(head.headers["Host"] ?? "HOST")\(head.path)"
    guard head.headers.mediaTypes("Content-Type").first?.hasPrefix("multipart/") != true else {
      throw Problem(.unsupportedMediaType, "Send the file itself as the body, not a form: \(example)")
    }
    guard let spool = request.spool else {
      throw Problem(code, "The body is empty. Send the file as the body: \(example)")
    }
    return spool
  }
}
