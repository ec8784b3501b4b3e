import MarqueeServices

/// One sheet of an xlsx or ods workbook, whose rows are read as the lines that its CSV file would have.
struct Sheet {
  /// The most sheets that a workbook may have.
  static let countLimit = 1000
  static let columnLimit = 2000

  let name: String
  let isHidden: Bool
  /// Starts a pass over the rows, and returns what gives the next one. The allowance pays for whatever grows as it is
  /// read, so a pass that repeats an earlier one needs none. It is `nil` for a chart, a dialog or macros.
  var open: ((ImportAllowance?) throws -> () throws -> Line?)?
  /// Throws if a whole pass would need more than the allowance has left.
  var checkExpandedSize: (ImportAllowance) throws -> Void = { _ in }
}

extension CatalogError {
  static func damagedWorkbook(_ reason: String) -> CatalogError {
    .brokenFile("The workbook is damaged: \(reason). Open it in a spreadsheet, and save it again.")
  }

  static var tooManySheets: CatalogError {
    .brokenFile("The workbook has over \(Sheet.countLimit) sheets. Split it, or remove those that are not needed.")
  }

  static func overlongSheetRow(_ number: Int) -> CatalogError {
    .brokenFile(
      "The row has over \(Sheet.columnLimit) columns or \(CSVReader.rowLimit >> 20) MiB. Remove what is not needed.",
      line: number)
  }
}

extension NoRecords {
  static var noSpreadsheet: NoRecords {
    NoRecords(
      error: .brokenFile("The file is an office document, but no spreadsheet. Put its table in one, and import that."),
      reason: "it is no spreadsheet")
  }
}
