// A SIGBUS handler. It is in C because Swift does not promise that any code is safe in a signal handler.
#include "bus_error.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static struct sigaction previous_action;
static const char *report;
static atomic_flag is_reported = ATOMIC_FLAG_INIT;

static void handle_bus_error(int number, siginfo_t *info, void *context) {
  if (info->si_code != BUS_ADRERR) {
    // This is not about a mapped file, so the Swift runtime gets to print its backtrace.
    sigaction(number, &previous_action, NULL);
    raise(number);
    return;
  }
  // Several threads may fault at once. The first one ends the process.
  while (atomic_flag_test_and_set(&is_reported)) pause();
  (void)!write(STDERR_FILENO, report, strlen(report));
  _exit(1);
}

void marquee_report_unreadable_mapping(const char *message) {
  if (report) return;
  report = strdup(message);
  struct sigaction action = {.sa_sigaction = handle_bus_error, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  if (report) sigaction(SIGBUS, &action, &previous_action);
}
