import MarqueeJSON

/// What the rows of an imported file are, and the words and habits that people's files have for them.
package struct ImportRules: Sendable {
  /// A related record that each row may describe in columns of its own.
  package struct InlineRecord: Sendable {
    package let relationship: String
    /// The name of each column, and the related record's field that it fills.
    package let columns: [(name: String, field: Field)]
    /// An ending that is taken off those cells, in lower case.
    package let droppedSuffix: String

    package init(relationship: String, columns: [(name: String, field: Field)], droppedSuffix: String) {
      self.relationship = relationship
      self.columns = columns
      self.droppedSuffix = droppedSuffix
    }
  }

  /// How the inline record and the records of a second relationship in the same row describe each other.
  package struct Credit: Sendable {
    package let relationship: String
    /// The field of that relationship's links that gets the inline record's label.
    package let role: Field
    /// The field of the inline record that, if it is empty, gets the label of the first of those records.
    package let performer: Field

    package init(relationship: String, role: Field, performer: Field) {
      self.relationship = relationship
      self.role = role
      self.performer = performer
    }
  }

  /// Columns of names, each of which links records with a job.
  package struct Jobs: Sendable {
    package let relationship: String
    /// The list of jobs in that relationship's links.
    package let field: Field
    /// The name of each column, and its job. Where a text field has the same name, each of the two fills the other.
    package let columns: [(name: String, job: String)]

    package init(relationship: String, field: Field, columns: [(name: String, job: String)]) {
      self.relationship = relationship
      self.field = field
      self.columns = columns
    }
  }

  /// A program or site whose files have headers or values of their own.
  package struct Writer: Sendable {
    package struct Column: Sendable {
      package let header: String
      /// The name that it fills. It is `nil` for an object that is to stay in one ignored column.
      package let field: String?
      package let translate: (@Sendable (JSONValue) -> JSONValue)?

      package init(_ header: String, _ field: String?, translate: (@Sendable (JSONValue) -> JSONValue)? = nil) {
        self.header = header
        self.field = field
        self.translate = translate
      }
    }

    package let name: String
    /// A file is this writer's if it has all the headers of one of these lists.
    package let marks: [[String]]
    package let columns: [Column]
    /// Rearranges a record of JSON or XML before its members become cells.
    package let prepare: @Sendable (JSONObject) -> JSONObject

    package init(
      _ name: String, marks: [[String]], columns: [Column],
      prepare: @escaping @Sendable (JSONObject) -> JSONObject = { $0 }
    ) {
      self.name = name
      self.marks = marks
      self.columns = columns
      self.prepare = prepare
    }

    package func column(named header: String) -> Column? { columns.first { $0.header == header } }
  }

  /// The resource of which each row is a record.
  package let resource: String
  /// For each name that an import fills, the other headers that may mean it, the best first. Their words may come in any
  /// order. Files use most such headers for other things too, so a column is taken only if its cells fit.
  package var vocabulary: [String: [String]] = [:]
  /// The headers in `vocabulary` that never mean anything else. They are trusted, as a field's own name is.
  package var sureHeaders: Set<String> = []
  /// Unique fields for which files often give two records one value. A row that is clearly another record is stored
  /// without that value.
  package var doubtfulIDs: [Field] = []
  /// Words that add nothing to a header, as numbers do not either.
  package var fillerWords: Set<String> = []
  /// The field of scores out of ten, and the headers that show that a file's scores are out of five.
  package var scores: (field: Field, fiveStarHeaders: [String])?
  /// For a to-one relationship, the relationship that takes all but the first of several records.
  package var overflows: [String: String] = [:]

  /// Keys under which a file that is one JSON object may hold its rows, besides the usual ones.
  package var wrapperKeys: [String] = []
  /// The field that a column fills instead of a numeric one if it holds only words.
  package var fieldsForWords: [Field: Field] = [:]
  /// Text fields that take a JSON array of names, which are joined with commas.
  package var joinedFields: [Field] = []
  /// Other spellings of choices.
  package var choiceSpellings: [String: String] = [:]
  /// The fields that tell rows with one label apart, as a message lists them.
  package var distinguishingFields = "a unique field"
  package var inlineRecord: InlineRecord?
  package var credit: Credit?
  package var jobs: Jobs?
  /// Other keys for the fields of a link, inside a related object.
  package var linkKeys: [String: String] = [:]
  package var writers: [Writer] = []
  /// The XML elements that are records.
  package var xmlRecords: [String] = []
  /// The XML elements that a file may wrap its records in.
  package var xmlWrappers: [String] = []
  /// A tab-separated file whose header starts with one of these has no quoting.
  package var unquotedFileStarts: Set<String> = []
  /// The built-in resources whose names a column may separate with commas.
  package var commaSeparated: Set<String> = []
  /// Words that follow a comma inside one name, in lower case and without dots.
  package var nameEndings: Set<String> = []
  /// What files write where they have no name, in lower case.
  package var unknownNames: Set<String> = []
  /// Words of a header that suggest a year.
  package var yearWords: Set<String> = []
  /// Whether a row that matches nothing joins the record of which it would be the only certain duplicate.
  package var matchesLoosely = false
  /// The rules for rows of other resources.
  package var others: [ImportRules] = []

  package init(rowsOf resource: String) { self.resource = resource }

  /// The rules for rows of any resource. How names are written is the same for all.
  package func rules(for name: String) -> ImportRules {
    guard name != resource else { return self }
    var rules = others.first { $0.resource == name } ?? ImportRules(rowsOf: name)
    rules.commaSeparated = commaSeparated
    rules.nameEndings = nameEndings
    rules.unknownNames = unknownNames
    rules.unquotedFileStarts = unquotedFileStarts
    rules.yearWords = yearWords
    return rules
  }
}
