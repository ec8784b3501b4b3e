import Glibc

/// The value of the `Date` header, formatted once a second.
struct HTTPDate {
  private var second = 0
  private(set) var text = ""

  mutating func refresh() {
    var now = time(nil)
    guard now != second else { return }
    second = now
    var parts = tm()
    gmtime_r(&now, &parts)
    // The process never calls setlocale, so the names are English, as the format demands.
    var bytes = [UInt8](repeating: 0, count: 40)
    let count = strftime(&bytes, 40, "%a, %d %b %Y %H:%M:%S GMT", &parts)
    text = String(decoding: bytes.prefix(count), as: UTF8.self)
  }
}
