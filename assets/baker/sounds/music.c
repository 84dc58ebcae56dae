// The fight's music: taiko, koto, flute and bass in D hirajoshi, written as patterns of sixteenth
// notes. In a tune a digit or letter is a step up the scale, '-' holds a note and '.' rests.
#include "assets/baker/sounds/bake.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BARS = 32, STEPS = 16, PHRASE_BARS = 8 };
enum { DRUMS, STICKS, BASS, KOTO, LEAD, PARTS };
static const double STEP_SECONDS = 60.0 / 140 / 4;

static const char *const bass_line[PHRASE_BARS] = {
    "5--5--5-5--5-3-4", "5--5--5-5--5-7-6", "4--4--4-4--4-4-2", "3--3--3-3--3-3-4",
    "5--5--5-5--5-3-4", "5--5--5-5--5-7-8", "4--4--4-4--4-4-4", "3--3--3-3-3-4-6-",
};
static const char *const koto_riff[PHRASE_BARS] = {
    "0.35.35.6.5.3.2.", "0.35.35.7.6.5.3.", "2.45.45.7.5.4.2.", "1.36.36.8.6.3.1.",
    "0.35.35.6.5.3.2.", "0.35.35.7.8.7.5.", "2.45.45.7.9.7.5.", "3.68.68.63216543",
};
static const char *const koto_tune[PHRASE_BARS] = {
    "5--.5.6.7--.6.5.", "8-----..7.6.5.3.", "4--.4.5.7--.5.4.", "3-------..3.4.6.",
    "5--.5.6.7--.8.9.", "a-----..9.8.7.8.", "9--.7--.5--.7.5.", "6-------8888....",
};
static const char *const flute_tune[PHRASE_BARS] = {
    "8-----------7-6-", "5-----------3-5-", "7-------9---7-5-", "6-------------..",
    "8-----------9-8-", "a-----------8-a-", "9-----7-5---7---", "6-------3-----..",
};

static double note_pitch(char note) {
    static const int semitones[] = {0, 2, 3, 7, 8};
    int step = note >= 'a' ? note - 'a' + 10 : note - '0';
    int octave = step / 5;
    return 293.66 * pow(2, octave + semitones[step % 5] / 12.0);
}

typedef void Instrument(Track *track, double at, double pitch, double seconds);

static void bass(Track *track, double at, double pitch, double seconds) {
    synth_tone(track, at, (Voice){pitch / 8, 0, 0, 0.006, seconds * 2.6, 0.5, 1.8});
    synth_pluck(track, at, (Voice){pitch / 8, 0, 0, 0.002, seconds * 2.6, 0.4, 1});
}

static void low_koto(Track *track, double at, double pitch, double seconds) {
    double gain = 0.5 + 0.1 * track_random(track);
    synth_pluck(track, at, (Voice){pitch * 0.505, pitch / 2, 0.04, 0, 0.7 + seconds, gain, 1.05});
}

static void high_koto(Track *track, double at, double pitch, double seconds) {
    double bend = seconds > 4 * STEP_SECONDS ? 0.944 : 1.008; // long notes are pushed up to pitch
    synth_pluck(track, at, (Voice){pitch * bend, pitch, 0.1, 0, 1.2 + seconds * 2, 0.7, 0.9});
}

static void flute(Track *track, double at, double pitch, double seconds) {
    double phase = 0, length = seconds + 0.08;
    for (int i = 0; i < (int)(length * SAMPLE_RATE); i++) {
        double time = (double)i / SAMPLE_RATE;
        double waver = 0.009 * fmin(1, time * time * 2) * sin(2 * M_PI * 5.3 * time);
        phase += 2 * M_PI * pitch * (1 + waver - 0.04 * exp(-time * 28)) / SAMPLE_RATE;
        double level = fmin(1, time / 0.07) * fmin(1, (length - time) / 0.12) * (1 + waver * 14);
        double wave = sin(phase) + 0.22 * sin(2 * phase) + 0.13 * sin(3 * phase);
        track_add(track, (int)(at * SAMPLE_RATE) + i, 0.17 * level * wave);
    }
    synth_noise(track, at, (Voice){pitch * 2, 0, 0, 0.03, length * 2, 0.08, 6});
}

static void play_tune(Track *track, int bar, const char *const *phrase, Instrument *instrument) {
    const char *notes = phrase[bar % PHRASE_BARS];
    for (int step = 0; step < STEPS; step++)
        if (notes[step] != '.' && notes[step] != '-')
            instrument(track, (bar * STEPS + step) * STEP_SECONDS, note_pitch(notes[step]),
                       (double)(1 + strspn(notes + step + 1, "-")) * STEP_SECONDS);
}

// O and o: the great drum, hard and soft. T and t: the small drum. k: the rim.
static void play_drums(Track *parts, int bar, const char *strokes) {
    for (int step = 0; step < STEPS; step++) {
        double at = (bar * STEPS + step) * STEP_SECONDS;
        double force = 1 + 0.12 * track_random(&parts[DRUMS]);
        char stroke = strokes[step];
        if (stroke == 'O' || stroke == 'o')
            play_taiko(&parts[DRUMS], at, 73.4, force * (stroke == 'O' ? 0.9 : 0.5));
        if (stroke == 'T' || stroke == 't')
            play_taiko(&parts[DRUMS], at, 196, force * (stroke == 'T' ? 0.75 : 0.35));
        if (stroke == 'k' || stroke == 'T')
            play_clapper(&parts[STICKS], at, 1250, force * 0.2);
        double shake = force * (step % 4 == 2 ? 0.1 : 0.04);
        synth_noise(&parts[STICKS], at, (Voice){7500, 0, 0, 0.004, 0.07, shake, 1.5});
    }
}

static void play_bar(Track *parts, int bar) {
    static const char *const grooves[] = {"O..o..O.k.o.T.k.", "O..oT.o.O.okT.tt",
                                          "O.....o.T...k.k.", "O.toT.otO.toT.ot"};
    int phrase = bar / PHRASE_BARS;
    bool last = bar % PHRASE_BARS == PHRASE_BARS - 1;
    play_drums(parts, bar, last ? "O.ttO.ttTtTtOoOO" : grooves[phrase]);
    if (bar % PHRASE_BARS == 0)
        synth_metal(&parts[STICKS], bar * STEPS * STEP_SECONDS,
                    (Voice){.from = 587.33, .decay = 3, .gain = 0.16});
    play_tune(&parts[BASS], bar, bass_line, bass);
    play_tune(&parts[KOTO], bar, koto_riff, low_koto);
    if (phrase % 2 == 1)
        play_tune(&parts[LEAD], bar, koto_tune, high_koto);
    if (phrase >= 2)
        play_tune(&parts[LEAD], bar, flute_tune, flute);
}

static Track open_loop(uint32_t seed) {
    Track track = track_open(BARS * STEPS * STEP_SECONDS, seed);
    track.loops = true;
    return track;
}

void bake_music(void) {
    static const double levels[PARTS][2] = {
        [DRUMS] = {0.7, 0.7}, [STICKS] = {0.6, 1}, [BASS] = {0.5, 0.5},
        [KOTO] = {0.7, 0.4},  [LEAD] = {0.6, 0.8},
    };
    Track parts[PARTS], sides[2];
    for (uint32_t part = 0; part < PARTS; part++)
        parts[part] = open_loop(part);
    for (int bar = 0; bar < BARS; bar++)
        play_bar(parts, bar);
    for (int side = 0; side < 2; side++) {
        sides[side] = open_loop(0);
        for (int part = 0; part < PARTS; part++)
            track_mix(&sides[side], &parts[part], levels[part][side]);
        track_reverb(&sides[side], 1.9, 0.3, side);
        track_saturate(&sides[side], 1.2);
    }
    for (int part = 0; part < PARTS; part++)
        free(parts[part].samples);
    track_save(sides, 2, 0.6, "assets/sounds/music.ogg");
}
