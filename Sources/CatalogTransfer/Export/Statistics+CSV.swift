import Catalog
import JSON

extension Statistics {
  /// A column for each key, the count and each figure.
  package func writeCSV(_ lines: [Line], to output: ([UInt8]) throws -> Void) rethrows {
    try output(CSVList.line(groupings.map(\.name) + ["count"] + figures.map(\.name)))
    for line in lines {
      let values = line.keys + [JSONValue(line.count)] + line.amounts
      try output(CSVList.line(values.map { $0 == .null ? "" : $0.string.map(FormulaGuard.adding) ?? $0.text }))
    }
  }
}
