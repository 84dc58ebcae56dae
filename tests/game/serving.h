// A real `rekka serve` on loopback, on weapons in the scratch folder.
#pragma once

#include "tests/game/process.h"

// Each light attack reaches across the stage and does that much damage.
void serving_save_weapon(int damage);

// A UDP port of 127.0.0.1 that nothing listens on, as text, until the next call.
const char *serving_free_port(void);

typedef struct {
    Process process;
    int port;
    char address[32], code[32];
} Serving;

// Listens on `host`, with these further arguments (ending with NULL), and waits until it says so.
Serving serving_start(const char *host, const char *const *arguments);

// Waits until the process has written that to stderr.
void serving_await(Process process, const char *text);
