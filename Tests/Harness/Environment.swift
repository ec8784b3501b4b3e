import Foundation
import MarqueeCrypto
import Synchronization

/// What a test run is given. Each variable is described in docs/development.md.
enum Environment {
  static let root = URL(fileURLWithPath: #filePath + "/../../..").standardizedFileURL.path
  static let postgresURL: String? = {
    // The test process uses libpq too, from threads that may still run when it exits.
    OpenSSL.disableExitHandler()
    return ProcessInfo.processInfo.environment["MARQUEE_TEST_POSTGRES"]
  }()
  /// The folder that this build's programs and modules are in.
  static let products = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path
  static let binary = ProcessInfo.processInfo.environment["MARQUEE_TEST_BINARY"] ?? products + "/marquee"

  /// Other people's public data, which is not part of the project.
  static let dataFolder = ProcessInfo.processInfo.environment["MARQUEE_TEST_DATA"] ?? root + "/../shared/data"
  static let hasData = FileManager.default.fileExists(atPath: dataFolder)

  static func data(_ path: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: "\(dataFolder)/\(path)")))
  }
  static func dataFiles(in folder: String) throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: "\(dataFolder)/\(folder)").sorted()
  }

  static func number(_ name: String) -> Int? {
    ProcessInfo.processInfo.environment["MARQUEE_TEST_\(name)"].flatMap { Int($0) }
  }
}

final class TemporaryFolder: Sendable {
  let path = NSTemporaryDirectory() + "marquee-test-\(UUID().uuidString)"

  init() { mkdir(path, 0o755) }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { "\(path)/\(name)" }

  var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted() }

  @discardableResult
  func write(_ name: String, _ bytes: some Sequence<UInt8>) -> String {
    try? Data(bytes).write(to: URL(fileURLWithPath: self[name]))
    return self[name]
  }

  func read(_ name: String) -> [UInt8] { Array(FileManager.default.contents(atPath: self[name]) ?? Data()) }
}

/// SplitMix64, so that a failure can be run again.
struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) &* 0x2545_F491_4F6C_DD1D }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let twice = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return twice ^ twice >> 31
  }

  mutating func integer(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
  mutating func chance(_ percent: Int) -> Bool { integer(1...100) <= percent }
  mutating func pick<Element>(_ elements: [Element]) -> Element { elements[integer(0...elements.count - 1)] }
  mutating func some<Element>(_ elements: [Element], upTo limit: Int) -> [Element] {
    Array(elements.shuffled(using: &self).prefix(integer(0...limit)))
  }
}

/// Runs `work` on that many threads at once.
func inParallel<Result: Sendable>(_ count: Int, _ work: @escaping @Sendable (Int) -> Result) -> [Result] {
  let results = Mutex<[Int: Result]>([:])
  let group = DispatchGroup()
  for index in 0..<count {
    group.enter()
    Thread.detachNewThread {
      let result = work(index)
      results.withLock { $0[index] = result }
      group.leave()
    }
  }
  group.wait()
  return results.withLock { $0.sorted { $0.key < $1.key }.map(\.value) }
}

/// Waits for something that another thread or process brings about. The limit only keeps a failure from hanging.
func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
  let deadline = ContinuousClock.now + .seconds(60)
  while .now < deadline {
    if try condition() { return true }
    usleep(10_000)
  }
  return false
}
