// Any bytes as instructions for meddling with a simulated match: packets made up for the server and
// the client, packets changed on their way, false snapshots. Aborts if a promise is broken.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Returns how player 1's connection ended, as an Ending.
int meddler_run(const uint8_t *data, size_t size);
