// Every expected number is worked out by hand from advantage = stun - (frames - hit frame).
#include <stdio.h>
#include <string.h>

#include "engine/analysis/frame_sheet.h"
#include "tests/engine/weapons.h"

static Content *weapon_with(const char *top, const char *states) {
    char text[2048];
    snprintf(text, sizeof text,
             "{%s 'actions': {'a': {'damage': 40, 'hitstun': 20, 'blockstun': 13, 'hitstop': 6,"
             " 'active': 2, 'box': [10, 0, 150, 200]}}, 'defaults': {'action': 'a', 'frames': 22},"
             " 'roots': {'ground': {'light': 'one'}}, 'states': {%s}}",
             top, states);
    return CONTENT("w", text);
}

// "startup active recovery damage on_hit on_block reach", then KD and U for unblockable.
static void assert_frames(const char *top, const char *state, const char *expected) {
    char text[512];
    snprintf(text, sizeof text, "'one': {}, 'it': {%s}", state);
    Content *content = weapon_with(top, text);
    const FrameData data = frames_measure(&content->tables, 0, 1, NULL);
    snprintf(text, sizeof text, "%d %d %d %d %+d %+d %d%s%s", data.startup, data.active,
             data.recovery, data.damage, data.on_hit, data.on_block, data.reach,
             data.knockdown ? " KD" : "", data.unblockable ? " U" : "");
    assert_string_equal(text, expected);
    content_release(content);
}

static void plain_attacks_follow_the_formula(void **unused) {
    (void)unused;
    assert_frames("", "'hits': [6]", "6 2 15 40 +4 -3 160");
    assert_frames("", "'hits': [1]", "1 2 20 40 -1 -8 160");
    assert_frames("", "'hits': [22]", "22 1 0 40 +20 +13 160");
    assert_frames("", "'hits': [16], 'frames': 44, 'rate': 110", "15 2 24 40 -5 -12 160");
    assert_frames("", "'hits': [{'at': 6, 'hitstun': 0, 'blockstun': 0}]", "6 2 15 40 -16 -16 160");
    assert_frames("", "", "0 0 0 0 +0 +0 0");
}

static void power_counts_but_scaling_cooldown_and_branches_do_not(void **unused) {
    (void)unused;
    assert_frames("'damage': {'power': 150, 'scaling': [50, 10], 'stun_scaling': [50, 10]},",
                  "'hits': [4, 8, 12], 'cooldown': 30, 'cancel': [5, 22], 'next': {'auto': 'one'}",
                  "4 10 9 180 +10 +3 160");
}

static void hits_count_wherever_they_are_and_whatever_they_do(void **unused) {
    (void)unused;
    assert_frames("", "'hits': [{'at': 6, 'box': [9000, 9000, 5, 5]}]", "6 2 15 40 +4 -3 9005");
    assert_frames("", "'hits': [{'at': 6, 'box': [-300, -90, 5, 5]}]", "6 2 15 40 +4 -3 -295");
    assert_frames("", "'hits': [{'at': 2, 'push': 900}, 12]", "2 12 9 80 +10 +3 160");
    assert_frames("", "'hits': [6], 'stance': 'air', 'land_cancel': true, 'cost': 999",
                  "6 2 15 40 +4 -3 160");
    assert_frames("'damage': {'power': 10000, 'chip': 1000},",
                  "'hits': [{'at': 2, 'damage': 100000}, 6]", "2 6 15 10004000 +4 -3 160");
    assert_frames("", "'hits': [6], 'move': [{'window': [1, 5], 'x': 600}]", "6 2 15 40 +4 -3 210");
}

static void each_guard_is_met_with_the_right_block(void **unused) {
    (void)unused;
    assert_frames("", "'hits': [{'at': 6, 'guard': 'low'}]", "6 2 15 40 +4 -3 160");
    assert_frames("", "'hits': [{'at': 6, 'guard': 'overhead'}]", "6 2 15 40 +4 -3 160");
    assert_frames("", "'hits': [{'at': 6, 'guard_break': 30}]", "6 2 15 40 +4 +14 160");
    assert_frames("", "'hits': [2, {'at': 6, 'guard': 'throw', 'tech': 9}]",
                  "2 6 15 80 +4 +4 160 U");
}

static void a_projectile_freezes_its_target_alone(void **unused) {
    (void)unused;
    // Ten ticks at 10 pixels each.
    assert_frames("", "'hits': [{'at': 6, 'projectile': {'life': 10, 'speed': [600, 0]}}]",
                  "6 2 15 40 +10 +3 260");
}

static void a_knockdown_counts_until_the_defender_is_up(void **unused) {
    (void)unused;
    // A tick to fall, 30 lying and 18 waking.
    assert_frames("", "'hits': [{'at': 6, 'knockdown': 30}]", "6 2 15 40 +33 -3 160 KD");
}

// Of the first branch of `state`: "on hit/frames to press, on block/frames to press".
static void assert_label_of(int state, const char *top, const char *states, const char *expected) {
    Content *content = weapon_with(top, states);
    const BranchLabel label = branch_label_measure(content, 0, state, 0, NULL);
    char hit[LINK_TEXT_SIZE];
    char block[LINK_TEXT_SIZE];
    char text[128];
    link_label_format(label.on_hit, false, hit);
    link_label_format(label.on_block, true, block);
    snprintf(text, sizeof text, "%s/%d, %s/%d", hit, label.on_hit.press_frames, block,
             label.on_block.press_frames);
    assert_string_equal(text, expected);
    content_release(content);
}

static void assert_label(const char *key, const char *branch, const char *two,
                         const char *expected) {
    char states[512];
    snprintf(states, sizeof states,
             "'one': {'hits': [10], 'cancel': [18, 22], 'next': {'%s': %s}}, 'two': {%s}", key,
             branch, two);
    assert_label_of(0, "", states, expected);
}

// The hit on frame 10 stuns through frame 30, or 23 on block. The window is frames 18 to 22, and a
// press lasts 8 ticks: so frames 11 to 17 act on 18, and so do the 6 ticks of hitstop before them.
static void a_branch_combos_leaves_a_gap_or_falls_short(void **unused) {
    (void)unused;
    assert_label("light", "'two'", "'hits': [2]", "true combo/18, true string/18");
    assert_label("236+heavy", "'two'", "'hits': [6]", "true combo/18, true string/14");
    assert_label("light", "'two'", "'hits': [12]", "true combo/15, gap of 6/18");
    assert_label("light+heavy", "'two'", "'hits': [14]", "gap of 1/18, gap of 8/18");
    assert_label("light", "'two'", "'hits': [{'at': 2, 'box': [0, 0, 9, 9]}]",
                 "out of reach/18, out of reach/18");
    assert_label("light", "'two'", "", "no hit/18, no hit/18");
}

static void conditions_and_unpressed_branches_are_labelled(void **unused) {
    (void)unused;
    assert_label("light", "{'to': 'two', 'on': 'hit'}", "'hits': [2]", "true combo/18, closed/0");
    assert_label("light", "{'to': 'two', 'on': 'block'}", "'hits': [2]",
                 "closed/0, true string/18");
    assert_label("light", "{'to': 'two', 'on': 'counter'}", "'hits': [2]",
                 "true combo/18, closed/0");
    assert_label("auto", "'two'", "'hits': [7]", "true combo/0, gap of 1/0");
    assert_label("hold+light", "'two'", "'hits': [7]", "true combo/0, gap of 1/0");
}

static void a_label_counts_the_scaling_of_the_hits_that_lead_to_it(void **unused) {
    (void)unused;
    // The second hit, on frame 2, stuns for 10: through frame 12. The third comes on 18 + 1.
    assert_label_of(1, "'damage': {'stun_scaling': [100, 50]},",
                    "'one': {'hits': [2], 'cancel': [4, 22], 'next': {'light': 'two'}},"
                    "'two': {'hits': [2], 'cancel': [18, 18], 'next': {'light': 'three'}},"
                    "'three': {'hits': [2]}",
                    "gap of 7/8, gap of 4/8");
}

static void a_sheet_run_in_slices_gives_what_one_run_gives(void **unused) {
    (void)unused;
    Content *content = content_with_everything();
    FrameSheet *sheet = frame_sheet_create(content, 0);
    assert_null(frame_sheet_state(sheet, 3));
    frame_sheet_hurry(sheet, 1);
    assert_non_null(frame_sheet_branch(sheet, 1, 2));
    assert_null(frame_sheet_branch(sheet, 0, 0));
    int slices = 1;
    while (!frame_sheet_run(sheet, 200))
        slices++;
    assert_true(slices > 10);
    for (int state = 0; state < content->wheel[0]->state_count; state++) {
        for (int32_t i = 0; i < content->wheel[0]->states[state].next.count; i++) {
            const BranchLabel label = branch_label_measure(content, 0, state, i, NULL);
            assert_memory_equal(frame_sheet_branch(sheet, state, i), &label, sizeof label);
        }
    }
    frame_sheet_destroy(sheet);
    content_release(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_attacks_follow_the_formula),
        cmocka_unit_test(power_counts_but_scaling_cooldown_and_branches_do_not),
        cmocka_unit_test(hits_count_wherever_they_are_and_whatever_they_do),
        cmocka_unit_test(each_guard_is_met_with_the_right_block),
        cmocka_unit_test(a_projectile_freezes_its_target_alone),
        cmocka_unit_test(a_knockdown_counts_until_the_defender_is_up),
        cmocka_unit_test(a_branch_combos_leaves_a_gap_or_falls_short),
        cmocka_unit_test(conditions_and_unpressed_branches_are_labelled),
        cmocka_unit_test(a_label_counts_the_scaling_of_the_hits_that_lead_to_it),
        cmocka_unit_test(a_sheet_run_in_slices_gives_what_one_run_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
