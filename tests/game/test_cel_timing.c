#include "game/view/cel_timing.h"
#include "tests/engine/testing.h"

// A clip written as one character a cel: a digit is its duration, and '!' an impact cel of 1.
static const char *shown(const char *pattern, ComboState state, const Hit *hits) {
    static char places[64];
    Cel cels[16] = {0};
    int32_t count = (int32_t)strlen(pattern);
    for (int32_t i = 0; i < count; i++)
        cels[i] = (Cel){.impact = pattern[i] == '!',
                        .duration_ms = pattern[i] == '!' ? 100 : (pattern[i] - '0') * 100};
    Sheet sheet = {.cels = cels, .cel_count = count};
    Clip clip = {"clip", 0, count - 1, CLIP_FORWARD};
    memset(places, 0, sizeof places);
    for (int32_t frame = 1; frame <= state.frames; frame++)
        places[frame - 1] = (char)('0' + cel_timing_attack(&sheet, &clip, &state, hits, frame));
    return places;
}

static void the_impact_cel_first_shows_on_the_hits_frame_however_it_is_retuned(void **unused) {
    (void)unused;
    for (int32_t frames = 1; frames < 50; frames++)
        for (int32_t at = 1; at <= frames; at++) {
            ComboState state = {.frames = frames, .hits = &(ComboWindow){at, at}, .hit_count = 1};
            const char *places = shown("191!31", state, NULL);
            assert_int_equal(strcspn(places, "3"), at - 1);
            for (int32_t i = 1; i < frames; i++)
                assert_true(places[i] >= places[i - 1]);
        }
}

static void durations_weigh_the_cels_on_either_side_of_a_hit(void **unused) {
    (void)unused;
    ComboState state = {.frames = 14, .hits = &(ComboWindow){9, 9}, .hit_count = 1};
    assert_string_equal(shown("31!2", state, NULL), "00000011223333");
}

static void the_smear_shows_before_the_hit_even_in_a_short_wind_up(void **unused) {
    (void)unused;
    ComboState state = {.frames = 3, .hits = &(ComboWindow){3, 3}, .hit_count = 1};
    assert_string_equal(shown("991!", state, NULL), "023");
}

static void a_hits_own_cel_outranks_the_impact_cel_unless_the_clip_lacks_it(void **unused) {
    (void)unused;
    ComboState state = {.frames = 4, .hits = &(ComboWindow){2, 2}, .hit_count = 1};
    assert_int_equal(shown("1!11", state, &(Hit){.cel = 3})[1], '3');
    assert_int_equal(shown("1!11", state, &(Hit){.cel = UNSET})[1], '1');
    assert_string_equal(shown("1111", state, &(Hit){.cel = 9}), "0123");
}

static void each_hit_takes_the_next_impact_cel_and_the_last_is_struck_again(void **unused) {
    (void)unused;
    const ComboWindow hits[] = {{3, 3}, {7, 7}, {11, 11}};
    ComboState state = {.frames = 14, .hits = hits, .hit_count = 3};
    assert_string_equal(shown("1!1!1", state, NULL), "00112233223344");
}

static void a_clip_without_impact_cels_is_stretched_evenly(void **unused) {
    (void)unused;
    ComboState state = {.frames = 9, .hits = &(ComboWindow){2, 2}, .hit_count = 1};
    assert_string_equal(shown("111", state, NULL), "000111222");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_impact_cel_first_shows_on_the_hits_frame_however_it_is_retuned),
        cmocka_unit_test(durations_weigh_the_cels_on_either_side_of_a_hit),
        cmocka_unit_test(the_smear_shows_before_the_hit_even_in_a_short_wind_up),
        cmocka_unit_test(a_hits_own_cel_outranks_the_impact_cel_unless_the_clip_lacks_it),
        cmocka_unit_test(each_hit_takes_the_next_impact_cel_and_the_last_is_struck_again),
        cmocka_unit_test(a_clip_without_impact_cels_is_stretched_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
