// Random play on whatever loads, as a weapon or as the fighter, with reloads to and from it.
#include <stdio.h>
#include <stdlib.h>

#include "tests/engine/invariants.h"
#include "tests/engine/masher.h"
#include "tests/engine/weapons.h"
#include "tests/fuzz/fuzz.h"

enum { TICKS = 1200, RELOAD_TICKS = 400 };

static Content *load(const Content *known, const Source *source) {
    DataFile *weapon = data_file_load_weapon(source, NULL);
    DataFile *fighter = weapon ? NULL : data_file_load_fighter(source, NULL);
    Content *content = weapon    ? content_with_weapon(known, weapon)
                       : fighter ? content_create(fighter, known->weapons, known->weapon_count)
                                 : NULL;
    data_file_release(weapon);
    data_file_release(fighter);
    return content;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Content *known;
    if (!known)
        known = content_with_everything();
    Content *loaded =
        load(known, &(Source){"quick", "quick.json", (const char *)data, size, false});
    if (!loaded)
        return 0;
    Masher mashers[PLAYERS] = {masher_start(size), masher_start(~size)};
    Setup setup = sim_default_setup(&loaded->tables);
    setup.options = size % 2 ? (Options){.refill_health = true, .full_meter = true}
                             : (Options){0, 0, 2, 500, 5, 5};
    State state = sim_start(&loaded->tables, &setup);
    const Content *content = loaded;
    for (int tick = 1; tick <= TICKS; tick++) {
        if (tick % RELOAD_TICKS == 0) {
            const Content *other = content == known ? loaded : known;
            content_remap(content, other, &state);
            content = other;
        }
        const char *broken = invariant_step_at_random(&content->tables, &state, mashers);
        if (broken) {
            fprintf(stderr, "tick %d: %s\n", tick, broken);
            abort();
        }
    }
    content_release(loaded);
    return 0;
}
