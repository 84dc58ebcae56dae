#include "assets/baker/sounds/synth.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

static const double SIXTY_DECIBELS = 6.9; // as a natural logarithm

static int samples_in(double seconds) {
    return (int)(seconds * SAMPLE_RATE);
}

Track track_open(double seconds, uint32_t seed) {
    Track track = {.length = samples_in(seconds), .seed = seed};
    track.samples = calloc((size_t)track.length, sizeof *track.samples);
    if (!track.samples)
        abort();
    return track;
}

void track_add(Track *track, int index, double value) {
    if (track->loops || index < track->length)
        track->samples[index % track->length] += (float)value;
}

void track_mix(Track *track, const Track *other, double gain) {
    for (int i = 0; i < other->length; i++)
        track_add(track, i, other->samples[i] * gain);
}

double track_random(Track *track) {
    track->seed = track->seed * 1664525U + 1013904223U;
    return track->seed / 2147483648.0 - 1;
}

static double level_at(const Voice *voice, int index) {
    double time = (double)index / SAMPLE_RATE, attack = fmax(voice->attack, 0.0004);
    if (time < attack)
        return voice->gain * pow(sin(time / attack * M_PI / 2), 2);
    return voice->gain * exp(-SIXTY_DECIBELS * (time - attack) / voice->decay);
}

static double pitch_at(const Voice *voice, int index) {
    if (voice->slide <= 0)
        return voice->from;
    return voice->to * pow(voice->from / voice->to, exp(-2.5 * index / SAMPLE_RATE / voice->slide));
}

void synth_tone(Track *track, double at, Voice voice) {
    double phase = 0;
    for (int i = 0; i < samples_in(voice.attack + voice.decay); i++) {
        phase += 2 * M_PI * pitch_at(&voice, i) / SAMPLE_RATE;
        double wave = voice.color > 0 ? tanh(sin(phase) * voice.color) : sin(phase);
        track_add(track, samples_in(at) + i, wave * level_at(&voice, i));
    }
}

// A trapezoidal state-variable filter, which stays stable while its pitch sweeps.
void synth_noise(Track *track, double at, Voice voice) {
    double band = 0, low = 0, damping = 1 / fmax(voice.color, 0.5);
    for (int i = 0; i < samples_in(voice.attack + voice.decay); i++) {
        double g = tan(M_PI * pitch_at(&voice, i) / SAMPLE_RATE);
        double out = (band + g * (track_random(track) - low)) / (1 + g * (g + damping));
        band = 2 * out - band;
        low += 2 * g * out;
        // A narrow or low band passes less energy; this evens that out.
        track_add(track, samples_in(at) + i, out * sqrt(damping / g) * level_at(&voice, i));
    }
}

void synth_metal(Track *track, double at, Voice voice) {
    static const double ratios[] = {1, 1.007, 1.51, 2.32, 2.76, 3.43, 4.07, 5.4, 6.81};
    for (int i = 0; i < (int)(sizeof ratios / sizeof *ratios); i++) {
        Voice partial = voice;
        partial.from *= ratios[i];
        partial.to *= ratios[i];
        partial.decay /= 1 + i * 0.22;
        partial.gain *= (0.45 + 0.12 * track_random(track)) / (1 + i * 0.25);
        if (partial.from < 14000)
            synth_tone(track, at, partial);
    }
}

void synth_pluck(Track *track, double at, Voice voice) {
    for (int harmonic = 1; harmonic <= 14 && voice.from * harmonic < 9000; harmonic++) {
        Voice partial = voice;
        double stiffness = harmonic * (1 + 0.0002 * harmonic * harmonic);
        partial.from *= stiffness;
        partial.to *= stiffness;
        partial.decay /= pow(harmonic, 0.7);
        // Plucked near the bridge, which mutes every seventh harmonic.
        partial.gain *= sin(harmonic * M_PI / 7) / pow(harmonic, 2 - voice.color);
        partial.color = 0;
        synth_tone(track, at, partial);
    }
    synth_noise(track, at, (Voice){.from = 2600, .decay = 0.02, .gain = voice.gain * 0.2});
}

void synth_debris(Track *track, double at, Voice voice) {
    enum { PIECES = 18 };
    for (int i = 0; i < PIECES; i++) {
        double late = pow((i + 0.5 + 0.5 * track_random(track)) / PIECES, 1.6);
        Voice piece = {.from = voice.from * pow(2, track_random(track)),
                       .decay = 0.035,
                       .gain = voice.gain * pow(1 - late, 2),
                       .color = voice.color};
        synth_noise(track, at + late * voice.decay, piece);
    }
}

static double track_peak(const Track *track) {
    double peak = 1e-9;
    for (int i = 0; i < track->length; i++)
        peak = fmax(peak, fabsf(track->samples[i]));
    return peak;
}

void track_saturate(Track *track, double drive) {
    double gain = drive / track_peak(track);
    for (int i = 0; i < track->length; i++)
        track->samples[i] = (float)tanh(track->samples[i] * gain);
}

// Eight damped delay lines that feed each other through a Householder matrix.
void track_reverb(Track *track, double seconds, double wet, int room) {
    enum { LINES = 8, LONGEST = 4096 };
    static const int lengths[LINES] = {743, 1013, 1279, 1559, 1867, 2213, 2591, 2971};
    float lines[LINES][LONGEST] = {{0}};
    double damped[LINES] = {0}, loss[LINES], rumble = 0;
    for (int line = 0; line < LINES; line++)
        loss[line] = exp(-SIXTY_DECIBELS * lengths[line] / SAMPLE_RATE / seconds);
    Track echo = track_open((double)track->length / SAMPLE_RATE + seconds, 0);
    for (int i = 0; i < echo.length; i++) {
        double dry = i < track->length ? track->samples[i] : 0, sum = 0;
        rumble += (dry - rumble) * 0.03; // kept out, as it would turn to mud
        for (int line = 0; line < LINES; line++) {
            damped[line] += (lines[line][i % (lengths[line] + room * 38)] - damped[line]) * 0.6;
            sum += damped[line];
            echo.samples[i] += (float)(line % 2 ? damped[line] : -damped[line]);
        }
        for (int line = 0; line < LINES; line++)
            lines[line][i % (lengths[line] + room * 38)] =
                (float)(dry - rumble + (damped[line] - sum * 2 / LINES) * loss[line]);
    }
    track_mix(track, &echo, wet / 3);
    free(echo.samples);
}

static void trim_silence(Track *track) {
    enum { FADE = 1500 };
    double quiet = track_peak(track) / 300;
    while (track->length > FADE && fabsf(track->samples[track->length - 1]) < quiet)
        track->length--;
    for (int i = 0; i < FADE; i++)
        track->samples[track->length - 1 - i] *= (float)i / FADE;
}

void track_save(Track *channels, int count, double peak, const char *path) {
    SF_INFO info = {.samplerate = SAMPLE_RATE,
                    .channels = count,
                    .format = channels->loops ? SF_FORMAT_OGG | SF_FORMAT_VORBIS
                                              : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file) {
        fprintf(stderr, "%s: %s\n", path, sf_strerror(NULL));
        exit(1);
    }
    if (!channels->loops)
        trim_silence(channels);
    double gain = peak / fmax(track_peak(&channels[0]), track_peak(&channels[count - 1]));
    for (int i = 0; i < channels->length; i++) {
        double frame[] = {channels[0].samples[i] * gain, channels[count - 1].samples[i] * gain};
        sf_writef_double(file, frame, 1);
    }
    sf_close(file);
    for (int i = 0; i < count; i++)
        free(channels[i].samples);
}
