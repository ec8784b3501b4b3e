import Foundation
import MarqueeModel
import MarqueeSQL
import MarqueeServices

/// The folder of a catalog's daily backups. Each is named after the catalog and its day in UTC, as in
/// `marquee-2027-01-02.db`. Files with other names are left alone.
package struct BackupFolder: Sendable {
  package enum Outcome: Equatable, Sendable {
    case saved(path: String)
    /// Today has its backup already.
    case notDue
    /// The latest backup has all that the catalog has, or the catalog has never held anything.
    case unchanged
    case noRoom(freeBytes: Int, neededBytes: Int)
    /// The copy is kept apart, and takes the place of no sound backup.
    case faulty(path: String, fault: String)
  }

  package let path: String
  private let catalog: SQLiteDatabase
  private let schema: Schema
  private let keptCount: Int
  /// What each backup's name starts with.
  private let prefix: String

  /// - Parameters:
  ///   - path: By default it is beside the catalog, and named after it.
  ///   - schema: The built-in one, to which the catalog's own declarations are added.
  package init(at path: String?, for catalog: SQLiteDatabase, schema: Schema, keeping keptCount: Int) {
    self.path = path.map { $0.count > 1 && $0.hasSuffix("/") ? String($0.dropLast()) : $0 } ?? catalog.path + ".backups"
    self.catalog = catalog
    self.schema = schema
    self.keptCount = keptCount
    let name = URL(fileURLWithPath: catalog.path).lastPathComponent
    prefix = (name.hasSuffix(".db") ? name.dropLast(3) : name[...]) + "-"
  }

  /// When the latest backup was saved, in seconds since 1970.
  package var latestTime: Int? { backups.last.flatMap(Files.status)?.st_mtim.tv_sec }

  /// Saves the day's backup if it is due.
  package func save(at now: Int = Timestamp.now, within timeLimit: TimeLimit = .none) throws -> Outcome {
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else {
      let reason = Files.lastError
      throw UnusableCatalog("cannot make the folder \(path): \(reason); name another with --backups")
    }
    ScratchFolder.removeAbandoned(in: path)
    let today = "\(path)/\(prefix)\(Timestamp.text(now).prefix(10)).db"
    guard fingerprint(of: today) == nil else { return .notDue }
    do {
      let current = try WriteMarks.Fingerprint(on: catalog.openReader(as: .scanner))
      guard !current.isOfUnusedCatalog, current != backups.last.flatMap(fingerprint) else { return .unchanged }
      let freeBytes = try Files.freeBytes(in: path)
      let neededBytes = 2 * (catalog.size + catalog.logSize)
      guard freeBytes >= neededBytes else { return .noRoom(freeBytes: freeBytes, neededBytes: neededBytes) }
      return try saveCopy(as: today, within: timeLimit)
    } catch let error as SQLiteError where error.isDamage {
      throw UnusableCatalog("\(catalog.path) is damaged (\(error)); run 'marquee check', and restore a sound backup")
    }
  }

  /// The files that a sound new backup makes needless: the oldest backups, and a copy with faults. The new one is never
  /// among them, even if a wrong clock has dated others later.
  package func files(replacedBy newest: String) -> [String] {
    backups.filter { $0 != newest }.dropLast(keptCount - 1) + [faultyPath].filter { Files.status(of: $0) != nil }
  }

  private var faultyPath: String { "\(path)/\(prefix)faulty.db" }

  /// Their paths, oldest first.
  private var backups: [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter {
      $0.hasPrefix(prefix) && $0.dropFirst(prefix.count).wholeMatch(of: /\d{4}-\d\d-\d\d\.db/) != nil
    }
    .sorted().map { "\(path)/\($0)" }
  }

  /// Returns `nil` if the backup is missing or cannot be read.
  private func fingerprint(of backup: String) -> WriteMarks.Fingerprint? {
    try? WriteMarks.Fingerprint(on: SQLiteConnection(path: backup, role: .scanner))
  }

  /// The copy gets the checks that `restore` will make of it.
  private func saveCopy(as destination: String, within timeLimit: TimeLimit) throws -> Outcome {
    try catalog.withSnapshot(in: path, within: timeLimit) { snapshot in
      let copy = try SQLiteDatabase(path: snapshot, isWritable: false, migrations: catalog.migrations)
      let fault = try Audit.faults(in: copy, schema: schema, listsLoops: false, within: timeLimit).first
      let kept = fault == nil ? destination : faultyPath
      try catalog.keep(snapshot, as: kept)
      return fault.map { .faulty(path: kept, fault: $0) } ?? .saved(path: kept)
    }
  }
}
