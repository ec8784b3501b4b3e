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
      (self.relationship, self.columns, self.droppedSuffix) = (relationship, columns, droppedSuffix)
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
      (self.relationship, self.role, self.performer) = (relationship, role, performer)
    }
  }

  /// The resource of which each row is a record.
  package let resource: String
  /// For each name that an import fills, the other headers that mean it, the best first.
  package var synonyms: [String: [String]] = [:]
  /// More headers for each name, which are matched word by word and in any order. The first release ignored them, so a
  /// column with such a header is taken only if its cells fit.
  package var vocabulary: [String: [String]] = [:]
  /// Words that add nothing to a header, as numbers do not either.
  package var fillerWords: Set<String> = []
  /// The field of scores out of ten, and the headers that show that a file's scores are out of five.
  package var scores: (field: Field, fiveStarHeaders: [String])?
  /// For a to-one relationship, the relationship that takes all but the first of several records.
  package var overflows: [String: String] = [:]
  /// Headers that mean the same with a number after them.
  package var numberedHeaders: [String] = []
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

  package init(rowsOf resource: String) { self.resource = resource }
}
