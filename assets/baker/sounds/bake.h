// The sets of sounds. Each writes its files to assets/sounds/.
#pragma once

#include "assets/baker/sounds/synth.h"

void bake_weapon_sounds(void);
void bake_common_sounds(void);
void bake_music(void);

// How a sound is finished: its peak level, its overdrive and the length of its reverberation.
typedef struct {
    double peak, drive, reverb_seconds;
} Finish;

Track sound_open(const char *name);
void sound_save(Track *track, const char *name, Finish finish);

// Instruments that the sounds and the music share.
void play_thump(Track *track, double at, double pitch, double decay, double gain);
void play_taiko(Track *track, double at, double pitch, double gain);
void play_clapper(Track *track, double at, double pitch, double gain);
