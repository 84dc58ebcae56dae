// A small synthesiser. Each voice adds itself to a track at a time; times are in seconds and
// pitches in hertz. The result is the same on every run.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

typedef struct {
    float *samples;
    int length;
    bool loops; // what runs past the end comes round to the start
    uint32_t seed;
} Track;

// The pitch slides from `from` to `to`, most of the way within `slide`. The level rises for
// `attack`, then falls by 60 dB over `decay`.
typedef struct {
    double from, to, slide;
    double attack, decay, gain;
    double color; // a tone's overdrive, a noise's resonance, a string's brightness
} Voice;

Track track_open(double seconds, uint32_t seed);
void track_add(Track *track, int index, double value);
void track_mix(Track *track, const Track *other, double gain);
double track_random(Track *track); // -1 to 1

void synth_tone(Track *track, double at, Voice voice);
void synth_noise(Track *track, double at, Voice voice);  // band-passed around the pitch
void synth_metal(Track *track, double at, Voice voice);  // a struck bar or bell
void synth_pluck(Track *track, double at, Voice voice);  // a string
void synth_debris(Track *track, double at, Voice voice); // a scatter of small clicks

void track_saturate(Track *track, double drive);
void track_reverb(Track *track, double seconds, double wet, int room); // rooms differ in echoes

// Writes one track a channel, scaled to `peak`: Ogg Vorbis for a loop, else 16-bit WAV without its
// silent end. Frees the tracks; exits on failure.
void track_save(Track *channels, int count, double peak, const char *path);
