// The Linux calls that Swift's Glibc module leaves out.
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <sys/syscall.h>
#include <unistd.h>

/// How many cores the process may run on, or 0 if that cannot be told. glibc hides its own wrapper from Swift.
static inline int marquee_allowed_core_count(void) {
  unsigned long mask[64] = {0};
  int count = 0;
  syscall(SYS_sched_getaffinity, 0, sizeof mask, mask);
  for (int index = 0; index < 64; index++) count += __builtin_popcountl(mask[index]);
  return count;
}
