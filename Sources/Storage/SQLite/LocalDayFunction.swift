import CMarqueeSQLite
import MarqueeModel

/// The SQL function `local_day(zone, seconds)`, which is `NamedTimeZone.day(of:)`. SQLite knows no time zones itself.
enum LocalDayFunction {
  /// SQLite keeps this for as long as a statement runs, so that the zone is looked up once and not for each row:
  /// https://sqlite.org/c3ref/get_auxdata.html
  private final class KeptZone {
    let zone: NamedTimeZone

    init(_ zone: NamedTimeZone) { self.zone = zone }
  }

  static let name = "local_day"

  /// Returns SQLite's status.
  static func add(to handle: OpaquePointer) -> Int32 {
    sqlite3_create_function(
      handle, name, 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nil,
      { context, _, arguments in LocalDayFunction.call(context, zoneName: arguments?[0], seconds: arguments?[1]) },
      nil, nil)
  }

  private static func call(_ context: OpaquePointer?, zoneName: OpaquePointer?, seconds: OpaquePointer?) {
    guard sqlite3_value_type(seconds) == SQLITE_INTEGER else { return sqlite3_result_null(context) }
    guard let zone = zone(named: zoneName, in: context) else {
      return sqlite3_result_error(context, "local_day was given an unknown time zone", -1)
    }
    sqlite3_result_int64(context, Int64(zone.day(of: Int(sqlite3_value_int64(seconds)))))
  }

  private static func zone(named name: OpaquePointer?, in context: OpaquePointer?) -> NamedTimeZone? {
    if let kept = sqlite3_get_auxdata(context, 0) {
      return Unmanaged<KeptZone>.fromOpaque(kept).takeUnretainedValue().zone
    }
    guard let text = sqlite3_value_text(name), let zone = try? NamedTimeZone(String(cString: text)) else { return nil }
    sqlite3_set_auxdata(context, 0, Unmanaged.passRetained(KeptZone(zone)).toOpaque()) { kept in
      if let kept { Unmanaged<KeptZone>.fromOpaque(kept).release() }
    }
    return zone
  }
}
