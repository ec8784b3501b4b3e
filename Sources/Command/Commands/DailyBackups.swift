import Foundation
import MarqueeAPI
import MarqueeBudgets
import MarqueeModel
import MarqueeSQLite
import MarqueeServices
import Synchronization

/// Brings a server's `BackupFolder` up to date at its start and then once an hour, and reports what came of that.
final class DailyBackups: Sendable {
  private enum Event: String, CaseIterable {
    case saved, failed
    case skippedUnchanged = "skipped_unchanged"
    case skippedNoRoom = "skipped_no_room"

    var help: String {
      switch self {
      case .saved: "Days on which a backup was saved."
      case .failed: "Days on which a backup failed, or the catalog had faults."
      case .skippedUnchanged: "Days on which a backup was skipped because nothing had changed."
      case .skippedNoRoom: "Days on which a backup was skipped because the disk was too full."
      }
    }
  }

  private let folder: BackupFolder
  private let reports = Mutex<[Event: (count: Int, lastDay: String)]>([:])
  private let stopping = Cancellation()
  private let wakeUp = DispatchSemaphore(value: 0)
  private let ended = DispatchSemaphore(value: 0)

  init(in folder: BackupFolder, reportingTo metrics: Metrics) {
    self.folder = folder
    metrics.addGauge("last_backup_timestamp_seconds", "When the latest daily backup was saved.") { folder.latestTime }
    for event in Event.allCases {
      metrics.addCounter("backups_\(event.rawValue)_total", event.help) {
        self.reports.withLock { $0[event]?.count ?? 0 }
      }
    }
  }

  func start() {
    Threads.startInBackground { [self] in
      repeat { update() } while wakeUp.wait(timeout: .now() + 3600) == .timedOut
      ended.signal()
    }
  }

  /// Gives up a backup that is under way, whose snapshot would keep the catalog's log from being emptied.
  func stop() {
    stopping.cancel()
    wakeUp.signal()
    _ = ended.wait(timeout: .now() + 1)
  }

  private func update() {
    do {
      switch try folder.save(within: TimeLimit(.read, until: nil, cancellation: stopping)) {
      case .notDue: break
      case .saved(let path):
        for old in folder.files(replacedBy: path) { remove(old) }
        report(.saved, "saved the daily backup as \(path)")
      case .unchanged: report(.skippedUnchanged, "skipped the daily backup for now, as there is nothing new to save")
      case .noRoom(let freeBytes, let neededBytes):
        report(
          .skippedNoRoom,
          "skipped the daily backup: \(folder.path) has \(freeBytes >> 20) MiB free and needs \(neededBytes >> 20 + 1) MiB, "
            + "twice the catalog's size; make room, or name another disk with --backups")
      case .faulty(let path, let fault):
        report(.failed, "the daily backup has faults, and is kept apart as \(path); run 'marquee check': \(fault)")
      }
    } catch {
      guard !stopping.isCancelled else { return }
      report(.failed, "the daily backup failed, and is tried again each hour: \(error)")
    }
  }

  private func remove(_ backup: String) {
    guard unlink(backup) != 0 else { return Console.log("removed the old backup \(backup)") }
    let reason = String(cString: strerror(errno))
    Console.log("cannot remove the old backup \(backup): \(reason); remove it yourself")
  }

  /// Each kind of event is reported once a day.
  private func report(_ event: Event, _ message: String) {
    let today = String(Timestamp.text(Timestamp.now).prefix(10))
    let isNew = reports.withLock { reports in
      guard reports[event]?.lastDay != today else { return false }
      reports[event] = ((reports[event]?.count ?? 0) + 1, today)
      return true
    }
    if isNew { Console.log(message) }
  }
}
