import Catalog
import CatalogModel
import Foundation
import Gzip

/// What an import is given.
package enum ImportInput: Sendable {
  case file(ImportFile)
  case folder(path: String)
}

/// Finds the files in a folder or an archive. What it unpacks goes into one temporary file, never to an entry's own path.
final class Unpacker {
  enum Content {
    case text(ImportFile)
    /// The parts of an xlsx file, by their paths in lower case.
    case workbook([String: ImportFile])
  }

  private static let endings = [
    ".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".nfo", ".xml", ".xlsx", ".zip", ".gz",
  ]
  private static let depthLimit = 3

  /// The name is `nil` for the file that was itself given.
  private(set) var members: [(name: String?, content: Content)] = []
  /// The files that were passed over because of their endings.
  private(set) var otherNames: [String] = []
  private let options: ImportOptions
  private var remainingSize: Int
  private var spool: Spool?

  init(_ input: ImportInput, options: ImportOptions) throws {
    (self.options, remainingSize) = (options, options.sizeLimit)
    switch input {
    case .file(let file): try add(file, named: nil, depth: 0)
    case .folder(let path): try addFolder(at: path, named: nil)
    }
  }

  private func add(_ file: ImportFile, named name: String?, depth: Int) throws {
    guard members.count + otherNames.count < ZipArchive.entryLimit else {
      throw CatalogError.brokenFile("There are over \(ZipArchive.entryLimit) files. Import them in parts.")
    }
    try naming(file: name) {
      if try ZipArchive.isArchive(file) { return try addArchive(file, named: name, depth: depth) }
      guard name != nil, try file.piece(at: 0, count: 2).starts(with: GzipDecoder.magic) else {
        return members.append((name, .text(file)))
      }
      let bytes = try ByteReader(file, limit: options.sizeLimit)
      let expanded = try spooling { spool in
        while case let piece = try bytes.next(), !piece.isEmpty {
          try spend(piece.count)
          try spool.append(piece)
        }
      }
      members.append((name, .text(expanded)))
    }
  }

  /// Links to folders are not followed, so that there can be no circle.
  private func addFolder(at path: String, named folderName: String?) throws {
    guard let entries = try? FileManager.default.contentsOfDirectory(atPath: path) else {
      throw CatalogError.brokenFile("The folder \((folderName ?? path).quoted) cannot be read. Check its permissions.")
    }
    for entry in entries.sorted() where !Self.isHidden(entry) {
      let (path, name) = ("\(path)/\(entry)", folderName.map { "\($0)/\(entry)" } ?? entry)
      var status = stat()
      if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFDIR {
        try addFolder(at: path, named: name)
      } else if Self.isWanted(entry), stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG {
        try spend(status.st_size)
        try add(ImportFile(path: path, size: status.st_size), named: name, depth: 1)
      } else {
        otherNames.append(name)
      }
    }
  }

  private func addArchive(_ file: ImportFile, named archiveName: String?, depth: Int) throws {
    guard depth < Self.depthLimit else {
      throw CatalogError.brokenFile("The archives lie too deep within each other. Unpack the outer ones first.")
    }
    // An archive lists its files at its end, so all of a pipe must have been read.
    while try !file.piece(at: file.size).isEmpty {
      guard file.size <= options.sizeLimit else { throw CatalogError.fileTooLarge(limit: options.sizeLimit) }
    }
    let archive = try ZipArchive(file)
    func unpack(_ entries: [ZipArchive.Entry]) throws -> [(name: String, file: ImportFile)] {
      for entry in entries { try spend(entry.size) }
      return try entries.map { entry in (entry.name, try spooling { try archive.unpack(entry, to: $0.append) }) }
    }
    if archive.entries.contains(where: { $0.name.lowercased() == Workbook.mainPart }) {
      let parts = try unpack(archive.entries.filter { Workbook.isNeeded(part: $0.name.lowercased()) })
      return members.append((archiveName, .workbook(Dictionary(parts.map { ($0.lowercased(), $1) }) { $1 })))
    }
    func fullName(_ name: String) -> String { archiveName.map { "\($0)/\(name)" } ?? name }
    let files = archive.entries.filter {
      !$0.name.hasSuffix("/") && !$0.name.parts(separatedBy: "/").contains(where: Self.isHidden)
    }
    otherNames += files.filter { !Self.isWanted($0.name) }.map { fullName($0.name) }
    for (name, file) in try unpack(files.filter { Self.isWanted($0.name) }.sorted { $0.name < $1.name }) {
      try add(file, named: fullName(name), depth: depth + 1)
    }
  }

  private func spend(_ size: Int) throws {
    guard size <= remainingSize else { throw CatalogError.fileTooLarge(limit: options.sizeLimit) }
    remainingSize -= size
  }

  private func spooling(_ write: (Spool) throws -> Void) throws -> ImportFile {
    let spool = try spool ?? Spool(in: options.temporaryFolder ?? NSTemporaryDirectory())
    self.spool = spool
    let start = spool.size
    try write(spool)
    return ImportFile(spool.handle, range: start..<spool.size)
  }

  private static func isWanted(_ name: String) -> Bool { endings.contains(where: name.lowercased().hasSuffix) }

  /// What systems and spreadsheets leave beside a user's files.
  private static func isHidden(_ name: String) -> Bool {
    (name.hasPrefix(".") && name != "." && name != "..") || name.hasPrefix("~$") || name == "__MACOSX"
  }
}
