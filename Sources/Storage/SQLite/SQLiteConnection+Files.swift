import Foundation

extension SQLiteConnection {
  /// The name to give SQLite for a file.
  static func name(for path: String, uriQuery: String?) -> String {
    // A relative name gains `./`, so that one that starts with `file:` is not read as a URI.
    let name = path.hasPrefix("/") ? path : "./" + path
    guard let uriQuery else { return name }
    return "file:\(name.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? name)?\(uriQuery)"
  }

  /// SQLite opens the write-ahead log, by its name, at a connection's first read.
  func openLog() throws { try run(script: "PRAGMA schema_version") }
}
