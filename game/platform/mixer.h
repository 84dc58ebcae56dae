// Sounds by name, and one music loop. With no device, before mixer_start, or for a name that has
// no file, everything here is silent and harmless.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SOUND_MAX_SIZE = 32 << 20 };

typedef struct Mixer Mixer;

// One playing of a sound. Zero is none.
typedef uint32_t Voice;

// The sound "hit" is ASSETS/sounds/hit.wav, and the music ASSETS/sounds/music.ogg.
Mixer *mixer_open(const char *assets_folder);
void mixer_close(Mixer *mixer);

// Opens the device on another thread, as that can take long. The music begins when it is ready.
void mixer_start(Mixer *mixer);

// Call each frame. Returns whether the device is open.
bool mixer_update(Mixer *mixer);

// `name` is a plain name, never a path. `pan` runs from -1 (left) to 1, `gain` from 0 to 1. When
// all channels are busy the oldest sound gives way.
Voice mixer_play(Mixer *mixer, const char *name, float pan, float gain);

// Does nothing if that playing has ended.
void mixer_fade_out(Mixer *mixer, Voice voice, int duration_ms);
bool mixer_is_playing(const Mixer *mixer, Voice voice);

// Reads that sound's file again when it is next played; "music" restarts the loop. mixer_update
// does this by itself for files that are saved in the sounds folder.
void mixer_reload(Mixer *mixer, const char *name);

// Each from 0 to 1.
void mixer_set_volumes(Mixer *mixer, float sounds, float music);
