// Any bytes as the settings file, which is then saved over and read again.
#include "game/screens/settings.h"

#include <stdlib.h>

#include "game/platform/files.h"
#include "tests/fuzz/fuzz.h"
#include "tests/game/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Path path = scratch_path("settings.json");
    FILE *file = fopen(path.text, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    Settings settings = settings_default();
    Diagnostics problems = {0};
    settings_load(&settings, path.text, &problems);
    if (settings_save(&settings, path.text, &problems) &&
        !settings_load(&settings, path.text, NULL))
        abort();
    diagnostics_clear(&problems);
    return 0;
}
