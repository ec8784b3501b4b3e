import CMarqueeZip
import MarqueeServices

/// Reads a zip archive with libzip. The pointers are libzip's, and live as long as this object.
final class ZipArchive {
  struct Entry {
    let name: String
    /// Once unpacked, as the archive states it.
    let size: Int
    fileprivate let index: zip_uint64_t
  }

  static let entryLimit = 200_000

  private let source: Source
  private let handle: OpaquePointer
  private(set) var entries: [Entry] = []

  /// An archive starts with a file's header, or with its own end if it is empty.
  static func isArchive(_ file: ImportFile) throws -> Bool {
    [[0x50, 0x4B, 3, 4], [0x50, 0x4B, 5, 6]].contains(try file.piece(at: 0, count: 4))
  }

  init(_ file: ImportFile) throws {
    source = Source(try file.opened())
    var error = zip_error_t()
    zip_error_init(&error)
    defer { zip_error_fini(&error) }
    let answer: zip_source_callback = { context, data, length, command in
      context.map { Unmanaged<Source>.fromOpaque($0).takeUnretainedValue().answer(command, data, length) } ?? -1
    }
    let reader = zip_source_function_create(answer, Unmanaged.passUnretained(source).toOpaque(), &error)
    guard let opened = reader.flatMap({ zip_open_from_source($0, ZIP_RDONLY, &error) }) else {
      zip_source_free(reader)
      throw source.allowance < 0 ? Self.tooManyEntries : Self.damaged(zip_error_strerror(&error))
    }
    handle = opened
    source.allowance = .max
    guard zip_get_num_entries(handle, 0) <= Self.entryLimit else { throw Self.tooManyEntries }
    for index in 0..<zip_uint64_t(zip_get_num_entries(handle, 0)) {
      var status = zip_stat_t()
      guard zip_stat_index(handle, index, 0, &status) == 0 else { throw Self.damaged(zip_strerror(handle)) }
      entries.append(Entry(name: String(cString: status.name), size: Int(clamping: status.size), index: index))
    }
  }

  deinit { zip_discard(handle) }

  /// Hands out no more bytes than the entry's stated size.
  func unpack(_ entry: Entry, to output: ([UInt8]) throws -> Void) throws {
    guard let file = zip_fopen_index(handle, entry.index, 0) else { throw Self.damaged(zip_strerror(handle)) }
    defer { zip_fclose(file) }
    var remaining = entry.size
    while true {
      let wanted = min(ImportFile.pieceSize, remaining) + 1
      let piece = try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
        let result = zip_fread(file, buffer.baseAddress, zip_uint64_t(wanted))
        guard result >= 0 else { throw Self.damaged(zip_file_strerror(file)) }
        count = Int(result)
      }
      remaining -= piece.count
      guard remaining >= 0 else { throw Self.damaged("a file is larger than the archive states") }
      if piece.isEmpty { return }
      try output(piece)
    }
  }

  private static func damaged(_ reason: UnsafePointer<CChar>) -> CatalogError {
    .brokenFile(
      "The workbook or zip archive is damaged, cut off or encrypted (\(String(cString: reason))). Save or download it again."
    )
  }

  private static let tooManyEntries = CatalogError.brokenFile(
    "The archive has too many files. Split it into archives of at most \(entryLimit).")
}

/// Gives libzip the bytes of a file: https://libzip.org/documentation/zip_source_function.html
private final class Source {
  private static let commands = [
    ZIP_SOURCE_OPEN, ZIP_SOURCE_READ, ZIP_SOURCE_CLOSE, ZIP_SOURCE_STAT, ZIP_SOURCE_ERROR, ZIP_SOURCE_FREE,
    ZIP_SOURCE_SEEK, ZIP_SOURCE_TELL, ZIP_SOURCE_SUPPORTS,
  ]

  private let file: ImportFile
  private var offset = 0
  private var error = zip_error_t()
  /// How many more bytes may be read. It limits the list of entries, which libzip holds in memory.
  var allowance = 48 << 20

  init(_ file: ImportFile) { self.file = file }

  func answer(_ command: zip_source_cmd_t, _ data: UnsafeMutableRawPointer?, _ length: zip_uint64_t) -> zip_int64_t {
    switch command {
    case ZIP_SOURCE_READ:
      allowance -= Int(clamping: length)
      guard allowance >= 0, let piece = try? file.piece(at: offset, count: Int(clamping: length)) else {
        zip_error_set(&error, ZIP_ER_READ, 0)
        return -1
      }
      if !piece.isEmpty { data?.copyMemory(from: piece, byteCount: piece.count) }
      offset += piece.count
      return zip_int64_t(piece.count)
    case ZIP_SOURCE_SEEK:
      let target = zip_source_seek_compute_offset(zip_uint64_t(offset), zip_uint64_t(file.size), data, length, &error)
      if target >= 0 { offset = Int(target) }
      return min(target, 0)
    case ZIP_SOURCE_STAT:
      let status = data?.assumingMemoryBound(to: zip_stat_t.self)
      zip_stat_init(status)
      status?.pointee.size = zip_uint64_t(file.size)
      status?.pointee.valid = zip_uint64_t(ZIP_STAT_SIZE)
      return zip_int64_t(MemoryLayout<zip_stat_t>.size)
    case ZIP_SOURCE_TELL: return zip_int64_t(offset)
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&error, data, length)
    case ZIP_SOURCE_SUPPORTS: return Self.commands.reduce(0) { $0 | 1 << zip_int64_t($1.rawValue) }
    default: return 0
    }
  }
}
