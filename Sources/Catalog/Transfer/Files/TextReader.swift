import Glibc

/// The bytes are not text in the encoding that they were taken to have.
struct UndecodableText: Error {
  let line: Int
}

/// One pass over a file as UTF-8, without its byte-order mark. Whoever reads UTF-8 files through it validates them.
final class TextReader {
  private let bytes: ByteReader
  private let converter: iconv_t?
  private var pending: [UInt8] = []
  private var isAtStart = true
  private var lineCount = 1

  /// - Parameter encoding: A name that the system's converters know.
  init(_ bytes: ByteReader, encoding: String) {
    self.bytes = bytes
    converter = encoding == Encoding.utf8 ? nil : Self.converter(from: encoding)
  }

  deinit { if let converter { iconv_close(converter) } }

  static func knows(_ encoding: String) -> Bool {
    // A suffix such as //IGNORE would drop text silently.
    guard !encoding.isEmpty, encoding.allSatisfy({ $0.isLetter || $0.isNumber || "-_.:".contains($0) }),
      let converter = converter(from: encoding)
    else { return false }
    iconv_close(converter)
    return true
  }

  private static func converter(from encoding: String) -> iconv_t? {
    iconv_open("UTF-8", encoding).flatMap { Int(bitPattern: $0) == -1 ? nil : $0 }
  }

  /// No bytes at the end.
  func next() throws -> [UInt8] {
    while true {
      var piece = try bytes.next()
      let hasEnded = piece.isEmpty
      if let converter { piece = try convert(piece, with: converter) }
      while isAtStart, piece.starts(with: Encoding.utf8Mark) { piece.removeFirst(Encoding.utf8Mark.count) }
      isAtStart = isAtStart && piece.isEmpty
      if hasEnded || !piece.isEmpty { return piece }
    }
  }

  private func convert(_ piece: [UInt8], with converter: iconv_t) throws -> [UInt8] {
    pending += piece
    var unread = pending.count
    var failure: Int32 = 0
    let output = [UInt8](unsafeUninitializedCapacity: pending.count * 12 + 64) { output, count in
      var room = output.count
      var target = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
      pending.withUnsafeMutableBytes { input in
        // With no input, the converter gives up what it has held back.
        var source = unread == 0 ? nil : input.baseAddress?.assumingMemoryBound(to: CChar.self)
        if iconv(converter, &source, &unread, &target, &room) == -1 { failure = errno }
      }
      count = output.count - room
    }
    pending.removeFirst(pending.count - unread)
    lineCount += output.count { $0 == 0x0A }
    // A piece may end inside a character, but the file may not.
    guard failure == 0 || (failure == EINVAL && !piece.isEmpty) else { throw UndecodableText(line: lineCount) }
    return output
  }
}
