#include "game/platform/entropy.h"

#include <sys/random.h>

bool entropy_read(void *bytes, size_t size) {
    return getentropy(bytes, size) == 0;
}
