#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/platform/mixer.h"
#include "tests/engine/testing.h"
#include "tests/game/process.h"

enum { LEVEL = 8000, SAMPLES = 44100 * 30 };

static atomic_int heard[2];

// Half a minute of one steady level, so that what comes out tells the gain on each side.
static void write_sound(const char *name, int16_t level) {
    const uint32_t size = SAMPLES * sizeof level;
    uint32_t header[] = {0, 36 + size, 0, 0, 16, 0x10001, 44100, 88200, 0x100002, 0, size};
    memcpy(&header[0], (char[4]){"RIFF"}, 4);
    memcpy(&header[2], (char[8]){"WAVEfmt "}, 8);
    memcpy(&header[9], (char[4]){"data"}, 4);
    scratch_write(name, "");
    FILE *file = fopen(scratch_path(name).text, "wb");
    fwrite(header, sizeof header, 1, file);
    for (int i = 0; i < SAMPLES; i++) {
        fwrite(&level, sizeof level, 1, file);
    }
    fclose(file);
}

// NOLINTNEXTLINE(readability-non-const-parameter): SDL_mixer's signature
static void listen(void *context, Uint8 *stream, int size) {
    (void)context;
    int16_t last[2];
    memcpy(last, stream + size - sizeof last, sizeof last);
    heard[0] = last[0];
    heard[1] = last[1];
}

static void wait_to_hear(int left, int right) {
    for (int waited = 0; abs(heard[0] - left) > 80 || abs(heard[1] - right) > 80;) {
        keep_waiting(&waited, "the right level");
    }
}

static Mixer *open_ready(void) {
    Mixer *mixer = mixer_open(scratch_folder());
    mixer_start(mixer);
    for (int waited = 0; !mixer_update(mixer);) {
        keep_waiting(&waited, "the sound device");
    }
    Mix_SetPostMix(listen, NULL);
    return mixer;
}

static void a_sound_is_panned_scaled_and_faded(void **state) {
    (void)state;
    write_sound("sounds/Hit.wav", LEVEL);
    Mixer *mixer = open_ready();
    mixer_set_volumes(mixer, 0.5F, 1);
    const Voice voice = mixer_play(mixer, "hIT", -0.5F, 0.5F);
    wait_to_hear(LEVEL / 4, LEVEL / 8);
    mixer_fade_out(mixer, voice, 10);
    wait_to_hear(0, 0);
    assert_false(mixer_is_playing(mixer, voice));
    const Voice next = mixer_play(mixer, "hit", 1, 1);
    mixer_fade_out(mixer, voice, 0);
    wait_to_hear(0, LEVEL / 2);
    assert_true(mixer_is_playing(mixer, next));
    mixer_close(mixer);
}

static void a_saved_sound_is_heard_the_next_time_it_plays(void **state) {
    (void)state;
    scratch_write("sounds/hit.wav", "not a sound");
    Mixer *mixer = open_ready();
    assert_int_equal(mixer_play(mixer, "hit", 0, 1), 0);
    for (int16_t level = 1000; level <= 2000; level += 1000) {
        write_sound("sounds/hit.wav", level);
        mixer_update(mixer);
        mixer_play(mixer, "hit", 0, 1);
        wait_to_hear(level, level);
    }
    mixer_close(mixer);
}

static void the_music_starts_by_itself_at_its_own_volume(void **state) {
    (void)state;
    write_sound("sounds/music.ogg", LEVEL); // SDL_mixer goes by what a file holds, not its name
    Mixer *mixer = open_ready();
    mixer_set_volumes(mixer, 1, 0.25F);
    wait_to_hear(LEVEL / 4, LEVEL / 4);
    scratch_remove("sounds/music.ogg");
    mixer_update(mixer);
    mixer_update(mixer);
    wait_to_hear(0, 0);
    mixer_close(mixer);
}

static void a_new_sound_is_heard_when_every_channel_is_busy(void **state) {
    (void)state;
    write_sound("sounds/hit.wav", LEVEL);
    write_sound("outside.wav", LEVEL);
    Mixer *mixer = open_ready();
    assert_int_equal(mixer_play(mixer, "../outside", 0, 1), 0);
    for (int i = 0; i < 100; i++) {
        assert_true(mixer_is_playing(mixer, mixer_play(mixer, "hit", 0, 0)));
    }
    mixer_close(mixer);
}

static void with_no_device_play_goes_on_in_silence(void **state) {
    (void)state;
    write_sound("sounds/hit.wav", LEVEL);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Mixer *mixer = mixer_open(scratch_folder());
    mixer_start(mixer);
    for (int waited = 0; waited < 100; keep_waiting(&waited, "nothing")) {
        assert_false(mixer_update(mixer));
        assert_int_equal(mixer_play(mixer, "hit", 0, 1), 0);
        mixer_reload(mixer, "music");
    }
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_sound_is_panned_scaled_and_faded),
        scratch_test(a_saved_sound_is_heard_the_next_time_it_plays),
        scratch_test(the_music_starts_by_itself_at_its_own_volume),
        scratch_test(a_new_sound_is_heard_when_every_channel_is_busy),
        scratch_test(with_no_device_play_goes_on_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
