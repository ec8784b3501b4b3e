import CZlib

/// Writes the zip archives that tests and the fuzzer import. Their files are stored, not compressed.
package enum Zip {
  package static let workbookParts = [
    "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
  ]

  /// - Parameter statedSize: What the archive says of each file's size, if it is to lie.
  package static func archive(_ files: [(name: String, bytes: [UInt8])], statedSize: Int? = nil) -> [UInt8] {
    func number(_ value: Int, _ width: Int) -> [UInt8] {
      (0..<width).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }
    var (body, directory): ([UInt8], [UInt8]) = ([], [])
    for (text, bytes) in files {
      let (name, checksum) = (Array(text.utf8), Int(crc32(0, bytes, uInt(bytes.count))))
      let sizes = [
        number(checksum, 4), number(bytes.count, 4), number(statedSize ?? bytes.count, 4), number(name.count, 2),
      ]
      let header = number(20, 2) + zeros(8) + sizes.joined() + zeros(2)
      directory += [[0x50, 0x4B, 1, 2, 20, 0], header, zeros(10), number(body.count, 4), name].joined()
      body += [[0x50, 0x4B, 3, 4], header, name, bytes].joined()
    }
    let counts = [number(files.count, 2), number(files.count, 2), number(directory.count, 4), number(body.count, 4)]
    return Array(([body, directory, [0x50, 0x4B, 5, 6], zeros(4)] + counts + [zeros(2)]).joined())
  }
}
