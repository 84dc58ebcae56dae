#include <stdio.h>

#include "engine/content/sheet.h"
#include "tests/engine/testing.h"

#define FRAME(x) "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 8, \"h\": 10}}"
#define FOUR_FRAMES "\"frames\": [" FRAME(0) "," FRAME(8) "," FRAME(16) "," FRAME(0) "]"
#define TAG(name, from, to, direction)                                                             \
    "{\"name\": \"" name "\", \"from\": " #from ", \"to\": " #to ", \"direction\": \"" direction   \
    "\"}"
#define TAGGED(tags) "{" FOUR_FRAMES ", \"meta\": {\"frameTags\": [" tags "]}}"
#define KEY(frame, x, y, side)                                                                     \
    "{\"frame\": " #frame ", \"bounds\": {\"x\": " #x ", \"y\": " #y ", \"w\": " #side             \
    ", \"h\": " #side "}}"
#define SLICED(name, keys)                                                                         \
    "{" FOUR_FRAMES ", \"meta\": {\"slices\": [{\"name\": \"" name "\", \"keys\": [" keys "]}]}}"

static Sheet *sheet;
static char message[DIAGNOSTIC_TEXT_SIZE];

static int forget(void **state) {
    (void)state;
    sheet_free(sheet);
    sheet = NULL;
    return 0;
}

static void load(const char *text) {
    Diagnostics problems = {0};
    forget(NULL);
    sheet = sheet_load(text, strlen(text), "hero.json", &problems);
    message[0] = '\0';
    if (problems.count)
        diagnostic_format(&problems.items[problems.count - 1], message);
    diagnostics_clear(&problems);
}

static const char *cels_of(const char *name) {
    static char text[32];
    const Clip *clip = sheet_find_clip(sheet, name);
    assert_non_null(clip);
    memset(text, 0, sizeof text);
    for (int32_t place = 0; place < clip_length(clip); place++)
        text[place] = (char)('0' + clip_cel(clip, place));
    return text;
}

static void tags_play_in_four_directions_and_a_ping_pong_does_not_repeat_its_ends(void **state) {
    (void)state;
    load(TAGGED(TAG("a", 0, 3, "forward") "," TAG("b", 0, 3, "reverse")));
    assert_string_equal(message, "");
    assert_string_equal(cels_of("A"), "0123");
    assert_string_equal(cels_of("b"), "3210");
    load(TAGGED(TAG("c", 0, 3, "pingpong") "," TAG("d", 1, 3, "pingpong_reverse")));
    assert_string_equal(cels_of("c"), "012321");
    assert_string_equal(cels_of("d"), "3212");
    load(TAGGED(TAG("e", 2, 2, "pingpong")));
    assert_string_equal(cels_of("e"), "2");
}

static void a_frame_of_a_hash_is_numbered_by_its_place_and_not_its_name(void **state) {
    (void)state;
    load("{\"frames\": {\"hero 10\": " FRAME(8) ", \"hero 2\": " FRAME(0) "}}");
    assert_int_equal(sheet->cel_count, 2);
    assert_int_equal(sheet->cels[0].x, 8);
    assert_contains(message, "warning: has no tags");
}

static void of_tags_that_share_a_name_the_first_wins(void **state) {
    (void)state;
    load(TAGGED(TAG("idle", 0, 1, "forward") "," TAG("Idle", 2, 3, "forward")));
    assert_int_equal(sheet->clip_count, 1);
    assert_string_equal(cels_of("idle"), "01");
    assert_contains(message, "meta.frameTags[1]: warning: an earlier tag");
}

static void a_trimmed_frame_keeps_its_place_on_the_canvas(void **state) {
    (void)state;
    load("{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 20, \"h\": 30.0},"
         "\"spriteSourceSize\": {\"x\": 6, \"y\": 1}, \"sourceSize\": {\"w\": 32, \"h\": 40}}]}");
    assert_memory_equal(&sheet->cels[0].offset, (&(IntPoint){6, 1}), sizeof(IntPoint));
    assert_memory_equal(&sheet->cels[0].origin, (&(IntPoint){16, 40}), sizeof(IntPoint));
}

static void an_origin_lasts_until_the_next_key(void **state) {
    (void)state;
    load(SLICED("origin", KEY(0, 3, 9, 1) "," KEY(2, 5, 8, 1)));
    assert_memory_equal(&sheet->cels[1].origin, (&(IntPoint){3, 9}), sizeof(IntPoint));
    assert_memory_equal(&sheet->cels[3].origin, (&(IntPoint){5, 8}), sizeof(IntPoint));
}

static void an_impact_cel_is_one_with_a_hit_key_that_is_not_empty(void **state) {
    (void)state;
    load(SLICED("hit", KEY(1, 0, 0, 4) "," KEY(3, 0, 0, 0)));
    for (int i = 0; i < 4; i++)
        assert_int_equal(sheet->cels[i].impact, i == 1);
    assert_int_equal(sheet->cels[3].same_as, 0);
}

#define TWO_FILES "\"frames\": {\"bat 0\": " FRAME(0) ", \"frog 0\": " FRAME(8) "}"
#define THEIR_TAGS TAG("fly", 0, 0, "forward") "," TAG("hop", 0, 0, "forward")

static void tags_that_restart_for_each_source_file_are_reported(void **state) {
    (void)state;
    load("{" TWO_FILES ", \"meta\": {\"frameTags\": [" THEIR_TAGS "]}}");
    assert_contains(message, "tags restart at frame 0");
    assert_contains(message, "2 may show the wrong frames");
}

static void what_cannot_be_read_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"frames\": [", "hero.json:1:"},
        {"[1]", "has no \"frames\""},
        {"{\"frames\": []}", "has no \"frames\""},
        {"{\"frames\": [7]}", "frames[0]: error: has no \"frame\""},
        {"{\"frames\": [{\"frame\": {\"x\": 0}}]}", "frames[0].frame.y: error"},
        {"{\"frames\": [{\"frame\": {}, \"rotated\": true}]}", "rotated frames"},
        {"{\"frames\": [" FRAME(-1) "]}", "outside the image"},
        {"{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 9000, \"h\": 9000}}]}", "limit"},
        {TAGGED(TAG("a", 0, 4, "forward")), "ends on frame 4, but the last frame is 3"},
        {TAGGED(TAG("a", 2, 1, "forward")), "meta.frameTags[0].to: error"},
        {TAGGED(TAG("a", 0, 1, "sideways")), "must be forward, reverse"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        load(cases[i][0]);
        assert_null(sheet);
        assert_contains(message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_play_in_four_directions_and_a_ping_pong_does_not_repeat_its_ends),
        cmocka_unit_test(a_frame_of_a_hash_is_numbered_by_its_place_and_not_its_name),
        cmocka_unit_test(of_tags_that_share_a_name_the_first_wins),
        cmocka_unit_test(a_trimmed_frame_keeps_its_place_on_the_canvas),
        cmocka_unit_test(an_origin_lasts_until_the_next_key),
        cmocka_unit_test(an_impact_cel_is_one_with_a_hit_key_that_is_not_empty),
        cmocka_unit_test(tags_that_restart_for_each_source_file_are_reported),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
