#include <sqlite3.h>

/// Swift cannot call the variadic sqlite3_config.
static inline int marquee_sqlite_configure(void) {
  // By default each temporary table, as for `IN (SELECT …)`, starts by allocating twenty pages.
  sqlite3_config(SQLITE_CONFIG_PAGECACHE, (void *)0, 0, 0);
  // What a savepoint must put back goes to a temporary file past this size. One new record passes the usual 64 KiB.
  // SQLite then writes that much in one call, and takes a write of 128 KiB or more for a full disk.
  sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, 124 * 1024);
  // Memory statistics take a global lock on every allocation.
  return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

/// In Debian 12's SQLite 3.40, `a = ? AND b IN (…) AND c <= ?` on one index can return rows that fail the last test.
/// The cause is the seek-scan optimization, which only this call can turn off.
static inline void marquee_sqlite_disable_seek_scan(sqlite3 *connection) {
  const unsigned seek_scan = 0x00020000;
  sqlite3_test_control(SQLITE_TESTCTRL_OPTIMIZATIONS, connection, seek_scan);
}
