import MarqueeBudgets
import MarqueeModel

/// Shows on a terminal how far a file or a refresh has come, how fast, and how long is left.
struct ProgressBar {
  private static let width = 24

  private let name: String
  private let total: Int
  private let unit: String
  private let start = Instant.now
  private var nextDrawing = Instant.now

  init(name: String, rows total: Int, unit: String = "rows") {
    self.unit = unit
    self.name = String(name.split(separator: "/").last?.suffix(16) ?? "")
    self.total = max(1, total)
  }

  static func show(_ line: String) {
    if Console.logsToTerminal { Console.writeLog(Array("\r\u{1B}[K\(line)".utf8)) }
  }

  mutating func update(rows: Int) {
    guard Console.logsToTerminal, rows > 0, .now >= nextDrawing else { return }
    nextDrawing = .now + .milliseconds(100)
    let done = min(rows, total)
    let rate = Double(done) / max(0.001, (.now - start) / .seconds(1))
    let filled = done * Self.width / total
    let seconds = Int(Double(total - done) / rate)
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.width - filled)
    Self.show(
      "\(name) \(bar) \(done * 100 / total)%  \(Int(rate).grouped) \(unit)/s  \(seconds / 60):\((seconds % 60).padded(to: 2)) left"
    )
  }
}
