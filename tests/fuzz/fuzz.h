// Each source in this folder is a libFuzzer target; `./run fuzz` builds and runs them.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
