// `./run bench [GROUP...]`. A group is one file with one function, and a row in main.c.
#pragma once

#include <stddef.h>

#include "game/screens/library.h"

typedef enum { AT_MOST, AT_LEAST } Bound;

// Prints a result beside its target, and counts a miss.
void bench_target(const char *what, double value, const char *unit, Bound bound, double target);

// Prints a result that has no target.
void bench_figure(const char *what, double value, const char *unit);

double bench_seconds(void);

// This thread's processor time, which leaves out the turns of other programs.
double bench_thread_ms(void);

// Sorts the samples. 50 is the median.
double bench_percentile(double *samples, size_t count, double percent);

// The shipped folders, and their weapons, loaded once.
DataFolders bench_folders(void);
Content *bench_content(void);

enum { BENCH_LARGER = 10 };

// The weapon with `copies` of each state, which have up to two more branches and lead to each
// other.
DataFile *bench_enlarge(const DataFile *weapon, int copies);

// The median wall time in seconds of running the real program to its end with these arguments
// (ending with NULL), its output thrown away.
double bench_command(const char *const *arguments, int runs);

void bench_engine(void);
void bench_startup(void);
void bench_training(void);
void bench_editor(void);
void bench_analysis(void);
void bench_tournament(void);
void bench_replay(void);
void bench_server(void);
void bench_corrections(void);
void bench_commands(void);
void bench_screens(void);
