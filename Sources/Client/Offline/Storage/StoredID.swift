/// The form in which tables hold ids and keys.
///
/// A record that was created offline has a negative id, and must sort as the newest record would. So -1 is stored as
/// 2⁶² + 1, and -2 as 2⁶² + 2. Every index then has the right order by itself.
enum StoredID {
  private static let localBase = 1 << 62

  /// Returns `nil` for an id that is too far from zero to be stored.
  static func stored(_ id: Int) -> Int? { id.magnitude < localBase ? (id < 0 ? localBase - id : id) : nil }

  /// For finding a record. No row has the value that stands for an id which cannot be stored.
  static func value(_ id: Int) -> StoredValue { .integer(stored(id) ?? -1) }

  static func id(_ stored: Int) -> Int { stored > localBase ? localBase - stored : stored }
}
