// Running the real program, or any other, in the scratch folder with no standard input.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "tests/game/scratch.h"

// An argument list: ARGS(REKKA_PROGRAM, "check", "sword.json").
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Runs `rekka` to its end: RUN_REKKA("check", "--strict").exit_code.
#define RUN_REKKA(...) process_run(ARGS(REKKA_PROGRAM, __VA_ARGS__))

typedef struct {
    pid_t pid;
    int number;
} Process;

// The texts last until the test program ends.
typedef struct {
    int exit_code; // 128 plus the signal's number if one killed it
    const char *out, *err;
} Outcome;

// A process that is still running when the test program ends is stopped.
Process process_start(const char *const *arguments);

// Waits for its end; after two minutes, kills it and fails the test.
Outcome process_finish(Process process);

// Sends SIGTERM first.
Outcome process_stop(Process process);

Outcome process_run(const char *const *arguments);
bool process_is_running(Process process);

// What it has written so far.
Outcome process_peek(Process process);

// For waiting on another process: `for (int waited = 0; !done(); keep_waiting(&waited, "it"))`.
// Sleeps a little, and fails the test after two minutes.
void keep_waiting(int *waited_ms, const char *what);
