#include <sqlite3.h>

/// Swift cannot call the variadic sqlite3_config.
static inline int marquee_sqlite_configure(void) {
  // By default each temporary table, as for `IN (SELECT …)`, starts by allocating twenty pages.
  sqlite3_config(SQLITE_CONFIG_PAGECACHE, (void *)0, 0, 0);
  // Memory statistics take a global lock on every allocation.
  return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
