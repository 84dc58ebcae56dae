// Any bytes as hostile packets to the server and the client of a running match.
#include "tests/engine/meddler.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    meddler_run(data, size);
    return 0;
}
