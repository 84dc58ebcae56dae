// Each weapon's sounds: a transient, a body and a tail, coloured by what the weapon is made of.
// A Voice reads {from, to, slide, attack, decay, gain, color}.
#include "assets/baker/sounds/bake.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    const char *name;
    double air;    // the pitch of its whoosh
    double length; // of a swing, in seconds
    double body;   // the pitch of its thump
    double ring;   // the pitch of its metal
    double steel;  // how much it rings
    double edge;   // how much it slices
    double crunch; // how much it crushes
} Material;

static const Material materials[] = {
    {"sword", 2500, 0.17, 92, 1750, 0.5, 1, 0.15},
    {"hammer", 480, 0.3, 50, 310, 0.4, 0, 1},
    {"spear", 1500, 0.14, 108, 1120, 0.25, 0.65, 0.35},
    {"fists", 950, 0.11, 76, 620, 0, 0.08, 0.55},
    {"plain", 1250, 0.13, 84, 800, 0.1, 0.25, 0.45}, // for a weapon that names no sounds
};

// `pitch` rises with the combo's step; `weight` is 1 for a light attack and 2 for a heavy one.
static void swing(Track *track, const Material *m, double pitch, double weight) {
    double air = m->air * pitch, length = m->length * (0.5 + 0.5 * weight);
    double rise = length * 0.33;
    synth_noise(track, 0, (Voice){air * 0.35, air * 1.4, rise * 1.4, rise, length * 0.7, 0.8, 2.6});
    synth_noise(track, rise * 0.6,
                (Voice){air * 1.5, air * 0.4, length, rise * 0.5, length * 1.4, 1, 2.2});
    synth_noise(track, 0, (Voice){330, 130, length * 2, rise, length * 1.5, 0.3 * weight, 1.8});
    synth_metal(track, rise * 0.6,
                (Voice){m->ring * pitch * 1.55, m->ring * pitch * 1.48, length, rise * 0.6,
                        length * 2, 0.2 * m->steel * m->edge, 0});
}

static void hit(Track *track, const Material *m, double pitch, double weight) {
    synth_noise(track, 0, (Voice){.from = 4200, .decay = 0.022, .gain = 1.3});
    play_thump(track, 0.002, m->body * pitch, 0.2 * weight + 0.1 * m->crunch, 0.9);
    synth_noise(track, 0,
                (Voice){1900 * pitch, 420 * pitch, 0.07, 0, 0.16 * weight, 0.7 + m->crunch, 1.3});
    synth_noise(track, 0.006,
                (Voice){7000 * pitch, 2300 * pitch, 0.16, 0.008, 0.26 * weight, m->edge, 2.4});
    synth_debris(track, 0.012, (Voice){1100, 0, 0, 0, 0.11 * weight, 0.55 * m->crunch, 2});
    synth_metal(track, 0.003,
                (Voice){.from = m->ring * pitch, .decay = 0.4 * weight, .gain = 0.6 * m->steel});
    if (weight > 1) {
        synth_tone(track, 0.01, (Voice){95, 38, 0.25, 0.008, 0.7, 0.6, 1.4});
        synth_noise(track, 0.03, (Voice){900, 140, 0.3, 0.005, 0.6, 0.55, 0.9});
    }
}

static void block(Track *track, const Material *m) {
    play_clapper(track, 0, 380 + m->air * 0.3, 0.9);
    play_thump(track, 0, m->body * 1.7, 0.09, 0.5);
    synth_noise(track, 0, (Voice){5200, 3000, 0.05, 0, 0.07, 0.6, 1.5});
    synth_metal(track, 0,
                (Voice){.from = 420 + m->ring * 0.5,
                        .decay = 0.14 + 0.7 * m->steel,
                        .gain = 0.4 + 1.3 * m->steel});
}

static void draw(Track *track, const Material *m) {
    synth_noise(track, 0, (Voice){m->air * 0.8, m->air * 2.6, 0.14, 0.07, 0.12, 0.6, 5});
    play_clapper(track, 0, m->ring * 0.8, 0.3);
    play_clapper(track, 0.08, m->ring, 0.45);
    play_thump(track, 0.08, m->body * 1.4, 0.12, 0.5 * m->crunch);
    synth_metal(track, 0.08, (Voice){.from = m->ring * 1.3, .decay = 0.55, .gain = m->steel});
}

static void soul(Track *track, const Material *m) {
    static const double chord[] = {293.66, 440, 587.33, 783.99, 880}; // in the music's key
    play_taiko(track, 0, m->body, 0.9);
    synth_noise(track, 0, (Voice){m->air * 0.2, m->air * 2.5, 0.35, 0.16, 0.7, 0.7, 3.5});
    for (int i = 0; i < 5; i++) {
        double note = chord[i] * pow(2, round(log2(m->air / 1200)));
        synth_tone(track, i * 0.03, (Voice){note * 0.7, note, 0.1, 0.04, 1, 0.13, 1.5});
    }
    synth_metal(track, 0.14, (Voice){.from = m->ring, .decay = 1, .gain = 0.3});
}

static void bake_strokes(const Material *m) {
    static const char *const steps[] = {"1", "2", "3", "heavy"};
    static const double pitches[] = {1, 1.12, 1.27, 0.8};
    for (int i = 0; i < 4; i++) {
        char name[48];
        double weight = i == 3 ? 2 : 1;
        snprintf(name, sizeof name, "%s_swing_%s", m->name, steps[i]);
        Track track = sound_open(name);
        swing(&track, m, pitches[i], weight);
        sound_save(&track, name, (Finish){0.28 + 0.12 * weight, 1.1, 0.3});
        snprintf(name, sizeof name, "%s_hit_%s", m->name, steps[i]);
        track = sound_open(name);
        hit(&track, m, pitches[i], weight);
        sound_save(&track, name, (Finish){0.55 + 0.17 * weight, 1.6 + weight, 0.45 * weight});
    }
}

static void bake_one(const Material *m, const char *kind, void (*play)(Track *, const Material *),
                     Finish finish) {
    char name[48];
    snprintf(name, sizeof name, "%s_%s", m->name, kind);
    Track track = sound_open(name);
    play(&track, m);
    sound_save(&track, name, finish);
}

void bake_weapon_sounds(void) {
    for (size_t i = 0; i < sizeof materials / sizeof *materials; i++) {
        bake_strokes(&materials[i]);
        bake_one(&materials[i], "block", block, (Finish){0.58, 1.8, 0.4});
        bake_one(&materials[i], "switch", draw, (Finish){0.42, 1.2, 0.4});
        bake_one(&materials[i], "soul", soul, (Finish){0.72, 1.8, 1.1});
    }
}
