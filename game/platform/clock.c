#include "game/platform/clock.h"

#include <signal.h>
#include <stddef.h>
#include <time.h>

static volatile sig_atomic_t stop_requested;

int64_t clock_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void clock_stamp(char text[CLOCK_STAMP_SIZE]) {
    const time_t now = time(NULL);
    struct tm local;
    strftime(text, CLOCK_STAMP_SIZE, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &local));
}

void clock_date_text(int64_t time_ns, char text[CLOCK_STAMP_SIZE]) {
    const time_t time = time_ns / NS_PER_SECOND;
    struct tm local;
    strftime(text, CLOCK_STAMP_SIZE, "%Y-%m-%d %H:%M", localtime_r(&time, &local));
}

void clock_sleep_ns(int64_t duration_ns) {
    if (duration_ns > 0) {
        const struct timespec duration = {duration_ns / NS_PER_SECOND, duration_ns % NS_PER_SECOND};
        nanosleep(&duration, NULL);
    }
}

static void request_stop(int signal_number) {
    (void)signal_number;
    stop_requested = 1;
}

void clock_catch_stop_signals(void) {
    struct sigaction action = {.sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    action.sa_handler = request_stop;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool clock_stop_requested(void) {
    return stop_requested != 0;
}
