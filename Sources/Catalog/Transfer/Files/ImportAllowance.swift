import MarqueeServices

/// What one import may still use. All its files share it, however deep in archives they lie.
///
/// It counts two things: the bytes that are unpacked, and the memory that stays in use until the import ends.
final class ImportAllowance {
  static let memoryLimit = 64 << 20

  private(set) var remainingBytes: Int
  private var heldMemory = 0
  private let options: ImportOptions

  init(options: ImportOptions) {
    self.options = options
    remainingBytes = options.sizeLimit
  }

  /// An allowance with what is left of this one, for work that may be done more than once.
  func copy() -> ImportAllowance {
    let copy = ImportAllowance(options: options)
    copy.remainingBytes = remainingBytes
    copy.heldMemory = heldMemory
    return copy
  }

  func spend(bytes: Int) throws {
    guard bytes <= remainingBytes else { throw CatalogError.fileTooLarge(limit: options.sizeLimit) }
    remainingBytes -= bytes
  }

  func hold(memory bytes: Int) throws {
    heldMemory += bytes
    guard heldMemory <= Self.memoryLimit else {
      throw CatalogError.brokenFile(
        "The names of the files, sheets and columns need over \(Self.memoryLimit >> 20) MiB of memory. "
          + "Shorten them, or import the files in parts.")
    }
    try options.reserveMemory(heldMemory)
  }

  /// Counts a name, and the entry of a list that it is kept in.
  func hold(name: String) throws { try hold(memory: name.utf8.count + 128) }
}
