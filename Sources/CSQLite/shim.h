#include <sqlite3.h>

// Swift cannot call variadic C functions, so each such call has a fixed wrapper here.

// Memory statistics put one process-wide mutex around every allocation.
static inline int marquee_sqlite_disable_memory_statistics(void) {
  return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static inline int marquee_sqlite_checkpoint_on_close(sqlite3 *connection, int enabled) {
  return sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !enabled, (int *)0);
}
