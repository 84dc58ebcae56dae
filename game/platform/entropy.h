// The system's random source, for secrets. Play never uses it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Up to 256 bytes. False, with errno set, if the system has none to give.
bool entropy_read(void *bytes, size_t size);
