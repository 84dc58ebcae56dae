// Real time, and the request to stop that comes from outside.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NS_PER_SECOND INT64_C(1000000000)
#define NS_PER_MS INT64_C(1000000)

// Never goes backwards; its zero means nothing.
int64_t clock_now_ns(void);

enum { CLOCK_STAMP_SIZE = 20 };

// The local date and time, fit for a file's name: "2026-03-09_14-05-59".
void clock_stamp(char text[CLOCK_STAMP_SIZE]);

// A time since 1970 as the local date, for reading: "2026-03-09 14:05".
void clock_date_text(int64_t time_ns, char text[CLOCK_STAMP_SIZE]);

// Returns early if a signal arrives.
void clock_sleep_ns(int64_t duration_ns);

// From now on the first SIGINT, SIGTERM or SIGHUP only makes clock_stop_requested() true, so that a
// loop can close its files. A second one of a kind ends the process.
void clock_catch_stop_signals(void);
bool clock_stop_requested(void);
