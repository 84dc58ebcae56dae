// Any bytes as a sprite sheet's JSON.
#include "engine/content/sheet.h"

#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics problems = {0};
    Sheet *sheet = sheet_load((const char *)data, size, "s.json", &problems);
    if ((sheet == NULL) != (problems.errors > 0))
        abort();
    for (int32_t i = 0; sheet && i < sheet->clip_count; i++) {
        for (int32_t place = 0; place < clip_length(&sheet->clips[i]); place++) {
            const int32_t cel = clip_cel(&sheet->clips[i], place);
            if (cel < 0 || cel >= sheet->cel_count)
                abort();
        }
    }
    sheet_free(sheet);
    diagnostics_clear(&problems);
    return 0;
}
