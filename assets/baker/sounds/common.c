// The sounds that belong to no weapon. A Voice reads {from, to, slide, attack, decay, gain, color}.
#include "assets/baker/sounds/bake.h"

#include <stddef.h>

static void charge(Track *track, double note) {
    synth_tone(track, 0, (Voice){note * 0.5, note, 0.09, 0.03, 0.45, 0.5, 1.8});
    synth_tone(track, 0, (Voice){note * 0.76, note * 1.5, 0.09, 0.04, 0.4, 0.25, 0});
    synth_noise(track, 0, (Voice){note * 2, note * 9, 0.15, 0.06, 0.25, 0.35, 5});
    synth_metal(track, 0.05, (Voice){.from = note * 4, .decay = 0.4, .gain = 0.25});
}

static void charge_1(Track *track) {
    charge(track, 293.66);
}

static void charge_2(Track *track) {
    charge(track, 440);
}

static void charge_3(Track *track) {
    charge(track, 587.33);
    play_taiko(track, 0.03, 73, 0.6);
}

static void grab(Track *track) {
    synth_noise(track, 0, (Voice){2400, 700, 0.06, 0.004, 0.1, 0.9, 1});
    synth_debris(track, 0.02, (Voice){1700, 0, 0, 0, 0.1, 0.3, 1});
    play_thump(track, 0.02, 105, 0.14, 0.8);
}

static void tech(Track *track) {
    play_clapper(track, 0, 900, 0.9);
    play_clapper(track, 0.055, 1250, 0.9);
    play_thump(track, 0, 130, 0.12, 0.6);
    synth_noise(track, 0.04, (Voice){1200, 5200, 0.15, 0.02, 0.28, 0.5, 3});
}

static void clash(Track *track) {
    synth_noise(track, 0, (Voice){6500, 3500, 0.1, 0, 0.18, 1, 1.2});
    synth_metal(track, 0, (Voice){.from = 1240, .decay = 1.1, .gain = 1});
    synth_metal(track, 0.012, (Voice){.from = 1710, .decay = 0.9, .gain = 0.8});
    play_thump(track, 0, 110, 0.16, 0.7);
}

static void guard_break(Track *track) {
    play_thump(track, 0, 60, 0.5, 1);
    synth_noise(track, 0, (Voice){6000, 1500, 0.2, 0, 0.4, 0.9, 1});
    synth_metal(track, 0, (Voice){900, 560, 0.5, 0, 0.6, 0.7, 0});
    synth_debris(track, 0.02, (Voice){4800, 0, 0, 0, 0.55, 0.9, 30});
}

static void armor(Track *track) {
    play_thump(track, 0, 70, 0.22, 0.9);
    synth_metal(track, 0, (Voice){.from = 215, .decay = 0.5, .gain = 1.2, .color = 1.5});
    synth_noise(track, 0, (Voice){.from = 2400, .decay = 0.05, .gain = 0.9});
}

static void counter(Track *track) {
    synth_noise(track, 0, (Voice){8000, 2500, 0.08, 0, 0.12, 0.9, 2});
    synth_tone(track, 0, (Voice){2600, 180, 0.09, 0, 0.25, 0.5, 2});
    synth_metal(track, 0.02, (Voice){.from = 2349, .decay = 0.7, .gain = 0.6});
}

static void dodge(Track *track) {
    synth_noise(track, 0, (Voice){500, 2600, 0.14, 0.045, 0.26, 1, 1.6});
    synth_noise(track, 0, (Voice){.from = 260, .attack = 0.01, .decay = 0.1, .gain = 0.5});
}

static void jump(Track *track) {
    play_thump(track, 0, 110, 0.07, 0.5);
    synth_noise(track, 0.005, (Voice){450, 1500, 0.12, 0.03, 0.19, 0.7, 1.5});
}

static void land(Track *track) {
    play_thump(track, 0, 72, 0.13, 0.9);
    synth_noise(track, 0, (Voice){1500, 500, 0.05, 0, 0.11, 0.6, 0.8});
    synth_debris(track, 0.01, (Voice){2600, 0, 0, 0, 0.07, 0.12, 1});
}

static void knockdown(Track *track) {
    play_thump(track, 0, 52, 0.38, 1);
    synth_noise(track, 0, (Voice){1200, 220, 0.1, 0, 0.3, 1, 0.8});
    play_thump(track, 0.11, 66, 0.18, 0.4);
    synth_debris(track, 0.02, (Voice){1500, 0, 0, 0, 0.3, 0.25, 1.5});
}

static void ko(Track *track) {
    play_taiko(track, 0, 55, 1);
    synth_tone(track, 0, (Voice){130, 32, 0.7, 0, 2, 0.7, 2});
    synth_noise(track, 0, (Voice){6000, 160, 0.7, 0, 1.8, 0.9, 1.2});
    synth_metal(track, 0.02, (Voice){152, 146.8, 1, 0.01, 2.6, 0.9, 0});
    synth_metal(track, 0.02, (Voice){.from = 587, .attack = 0.1, .decay = 2, .gain = 0.3});
}

static void round_call(Track *track) {
    play_taiko(track, 0, 73, 0.7);
    play_taiko(track, 0.16, 62, 1);
    synth_metal(track, 0.16, (Voice){.from = 220, .attack = 0.005, .decay = 1.8, .gain = 0.45});
}

static void fight(Track *track) {
    play_taiko(track, 0, 62, 1);
    play_clapper(track, 0, 1300, 0.7);
    synth_noise(track, 0, (Voice){7000, 4200, 0.4, 0, 0.9, 0.4, 1});
    static const double chord[] = {146.83, 220, 293.66, 440, 587.33};
    for (int i = 0; i < 5; i++)
        synth_pluck(track, i * 0.014, (Voice){chord[i], 0, 0, 0, 1.4, 0.4, 1.1});
}

static void menu_move(Track *track) {
    play_clapper(track, 0, 1175, 1);
}

static void menu_accept(Track *track) {
    play_clapper(track, 0, 880, 0.4);
    synth_pluck(track, 0, (Voice){587.33, 0, 0, 0, 0.4, 0.7, 0.8});
    synth_pluck(track, 0.06, (Voice){880, 0, 0, 0, 0.6, 0.8, 0.8});
}

void bake_common_sounds(void) {
    static const struct {
        const char *name;
        void (*play)(Track *track);
        Finish finish;
    } sounds[] = {
        {"charge_1", charge_1, {0.34, 1.2, 0.5}},
        {"charge_2", charge_2, {0.4, 1.2, 0.5}},
        {"charge_3", charge_3, {0.52, 1.5, 0.7}},
        {"grab", grab, {0.55, 2, 0.25}},
        {"tech", tech, {0.62, 1.8, 0.5}},
        {"clash", clash, {0.72, 2, 0.9}},
        {"guard_break", guard_break, {0.82, 2.4, 0.9}},
        {"armor", armor, {0.62, 2, 0.4}},
        {"counter", counter, {0.5, 1.6, 0.7}},
        {"dodge", dodge, {0.32, 1, 0.25}},
        {"jump", jump, {0.22, 1, 0.2}},
        {"land", land, {0.28, 1.4, 0.2}},
        {"knockdown", knockdown, {0.66, 2.2, 0.5}},
        {"ko", ko, {0.89, 2.4, 1.8}},
        {"round", round_call, {0.7, 1.6, 1.2}},
        {"fight", fight, {0.76, 2, 1.2}},
        {"menu_move", menu_move, {0.22, 1, 0.2}},
        {"menu_accept", menu_accept, {0.34, 1, 0.5}},
    };
    for (size_t i = 0; i < sizeof sounds / sizeof *sounds; i++) {
        Track track = sound_open(sounds[i].name);
        sounds[i].play(&track);
        sound_save(&track, sounds[i].name, sounds[i].finish);
    }
}
