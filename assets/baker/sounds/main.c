// Bakes assets/sounds/. Run it from the project's root.
#include "assets/baker/sounds/bake.h"

#include <stdio.h>

Track sound_open(const char *name) {
    uint32_t seed = 0;
    for (; *name; name++)
        seed = seed * 31 + (uint8_t)*name;
    return track_open(3, seed);
}

void sound_save(Track *track, const char *name, Finish finish) {
    char path[96];
    snprintf(path, sizeof path, "assets/sounds/%s.wav", name);
    track_saturate(track, finish.drive);
    track_reverb(track, finish.reverb_seconds, 0.13, 0);
    track_save(track, 1, finish.peak, path);
}

void play_thump(Track *track, double at, double pitch, double decay, double gain) {
    synth_tone(track, at, (Voice){pitch * 3.6, pitch, 0.05, 0, decay, gain, 1.6});
}

void play_taiko(Track *track, double at, double pitch, double gain) {
    static const double modes[] = {1, 1.59, 2.14, 2.65, 3.16}; // of a round membrane
    for (int i = 0; i < 5; i++)
        synth_tone(track, at,
                   (Voice){pitch * modes[i] * 1.5, pitch * modes[i], 0.05, 0,
                           55 / pitch / (1 + i * 0.6), gain / (1 + i * 1.3), 0});
    synth_noise(track, at, (Voice){pitch * 14, pitch * 4, 0.05, 0, 0.13, gain * 0.55, 0.8});
}

void play_clapper(Track *track, double at, double pitch, double gain) {
    synth_tone(track, at, (Voice){.from = pitch, .decay = 0.07, .gain = gain});
    synth_tone(track, at, (Voice){.from = pitch * 2.37, .decay = 0.04, .gain = gain * 0.5});
    synth_noise(track, at, (Voice){.from = pitch * 2, .decay = 0.025, .gain = gain * 0.8});
}

int main(void) {
    bake_weapon_sounds();
    bake_common_sounds();
    bake_music();
    return 0;
}
