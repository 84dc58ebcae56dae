#include "tests/game/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/content/ds.h"
#include "game/platform/clock.h"
#include "tests/engine/testing.h"

enum { PATIENCE_MS = 120000, NAP_MS = 5, NOT_STARTED = 127 };

// Output goes to files with no name: they never fill up, and no scratch_reset removes them.
typedef struct {
    FILE *streams[2];
} Capture;

static Capture *captures;
static char **texts;

__attribute__((destructor)) static void release_captures(void) {
    for (size_t i = 0; i < arrlenu(texts); i++) {
        free(texts[i]);
    }
    arrfree(texts);
    arrfree(captures);
}

static void become(const char *const *arguments, Capture capture) {
    char **copies = NULL;
    for (; *arguments; arguments++) {
        arrput(copies, strdup(*arguments));
    }
    arrput(copies, NULL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(fileno(capture.streams[0]), STDOUT_FILENO);
    dup2(fileno(capture.streams[1]), STDERR_FILENO);
    if (copies[0] && chdir(scratch_folder()) == 0) {
        execvp(copies[0], copies);
    }
    perror(copies[0]);
    _exit(NOT_STARTED);
}

Process process_start(const char *const *arguments) {
    const Capture capture = {{tmpfile(), tmpfile()}};
    assert_true(capture.streams[0] && capture.streams[1]);
    const pid_t pid = fork();
    if (pid == 0) {
        become(arguments, capture);
    }
    assert_true(pid > 0);
    arrput(captures, capture);
    return (Process){pid, (int)arrlen(captures) - 1};
}

static const char *text_of(FILE *stream) {
    struct stat status;
    assert_int_equal(fstat(fileno(stream), &status), 0);
    char *text = calloc((size_t)status.st_size + 1, 1);
    arrput(texts, text);
    assert_int_equal(pread(fileno(stream), text, (size_t)status.st_size, 0), status.st_size);
    return text;
}

Outcome process_peek(Process process) {
    const Capture *capture = &captures[process.number];
    return (Outcome){.out = text_of(capture->streams[0]), .err = text_of(capture->streams[1])};
}

bool process_is_running(Process process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process.pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == 0;
}

void keep_waiting(int *waited_ms, const char *what) {
    if (*waited_ms > PATIENCE_MS) {
        fail_msg("gave up waiting for %s", what);
    }
    clock_sleep_ns(NAP_MS * NS_PER_MS);
    *waited_ms += NAP_MS;
}

Outcome process_finish(Process process) {
    for (int waited = 0; process_is_running(process); keep_waiting(&waited, "a process to end")) {
        if (waited > PATIENCE_MS) {
            kill(process.pid, SIGKILL);
        }
    }
    int status = 0;
    assert_int_equal(waitpid(process.pid, &status, 0), process.pid);
    Outcome outcome = process_peek(process);
    outcome.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    fclose(captures[process.number].streams[0]);
    fclose(captures[process.number].streams[1]);
    return outcome;
}

Outcome process_stop(Process process) {
    kill(process.pid, SIGTERM);
    return process_finish(process);
}

Outcome process_run(const char *const *arguments) {
    return process_finish(process_start(arguments));
}
