import MarqueeJSON

/// What a simulation knows of its writes, each of which goes by its mark. A record goes by the mark of the write that
/// created it.
struct Ledger {
  var saved: [String: SimulatedDevice] = [:]
  var deletes: [(record: String, path: String, device: SimulatedDevice)] = []
  /// The device was killed before it answered, so the write or the record's delete may or may not have been saved.
  var mayBeSaved: Set<String> = []
  var discarded: Set<String> = []
  /// The writes that have been refused at some time, and the records whose delete has been.
  private(set) var everRefused: Set<String> = []
  /// A merge copies marks from record to record, which does not count as applying their writes.
  var adminChangesets: Set<Int> = []
  /// How often each write had been applied when the backup was made.
  private(set) var appliedInBackup: [String: Int] = [:]
  /// The writes that the restore took back, and the records that it brought back into somebody's view.
  private(set) var takenBack: Set<String> = []
  private(set) var broughtBack: Set<String> = []

  /// The writes whose result has reached their device. Those that had none by the restore must outlast it.
  private(set) var answered: Set<String> = []
  var answeredBeforeRestore: Set<String> = []

  private var lastSeqInBackup = 0
  private var markCount = 0

  mutating func newMark() -> String {
    markCount += 1
    return "w\(markCount)x"
  }

  static func marks(in json: JSONValue?) -> Set<String> {
    Set((json?.text ?? "").matches(of: /w\d+x/).map { String($0.0) })
  }

  /// How often each mark has entered a record.
  func applications(in feed: [JSONValue]) -> [String: Int] {
    var seen: Set<Int?> = []
    var counts: [String: Int] = [:]
    for entry in feed
    where seen.insert(entry["seq"]?.integer).inserted && !adminChangesets.contains(entry["changeset"]?.integer ?? 0) {
      for mark in Self.marks(in: entry["after"]).subtracting(Self.marks(in: entry["before"])) {
        counts[mark, default: 0] += 1
      }
    }
    return counts
  }

  mutating func noteAnswer(toPushOf body: String) {
    for write in (try? JSONParser.parse(body))?["writes"]?.array ?? [] {
      answered.formUnion(Self.marks(in: write["body"]))
    }
  }

  mutating func noteBackup(after feed: [JSONValue]) {
    appliedInBackup = applications(in: feed)
    lastSeqInBackup = feed.compactMap { $0["seq"]?.integer }.max() ?? 0
  }

  mutating func noteRestore(after feed: [JSONValue]) {
    let lost = feed.filter { $0["seq"]?.integer ?? 0 > lastSeqInBackup }
    takenBack = Set(applications(in: lost).keys)
    for entry in lost where entry["action"] == "deleted" || entry.at("after.shared") == false {
      let creation = feed.first {
        $0["action"] == "created" && $0["resource"] == entry["resource"] && $0["id"] == entry["id"]
      }
      if entry["action"] != "created" { broughtBack.formUnion(Self.marks(in: creation?["after"])) }
    }
    // On PostgreSQL the restored catalog gives out these numbers again.
    adminChangesets = []
  }

  mutating func noteRefusal(of write: JSONValue, on device: SimulatedDevice) {
    everRefused.formUnion(Self.marks(in: write["body"]))
    guard write["method"] == "DELETE" else { return }
    everRefused.formUnion(deletes.filter { $0.device === device && write["path"] == .string($0.path) }.map(\.record))
  }
}
