import MarqueeJSON
import MarqueeServices

extension Statistics {
  /// A column for each key, the count and each figure.
  package func writeCSV(_ groups: Groups, to output: ([UInt8]) throws -> Void) rethrows {
    try output(CSVList.line(groupings.map(\.name) + ["count"] + figures.map(\.name)))
    try forEachLine(of: groups) { line in
      let values = line.keys + [JSONValue(line.count)] + line.amounts
      try output(CSVList.line(values.map { $0 == .null ? "" : $0.string.map(FormulaGuard.adding) ?? $0.text }))
    }
  }
}
