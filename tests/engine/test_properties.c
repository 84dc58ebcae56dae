// What holds of any play, tried on seeded random play with every mechanic on.
#include <stdlib.h>

#include "engine/recording/recorder.h"
#include "tests/engine/bout.h"
#include "tests/engine/invariants.h"
#include "tests/engine/masher.h"

enum { SEEDS = 40, TICKS = 4000 };

static Setup seeded_setup(const Tables *tables, Masher *dice) {
    Setup setup = sim_default_setup(tables);
    for (int player = 0; player < PLAYERS; player++)
        setup.fighters[player] = (FighterSetup){(uint8_t)masher_random(dice, 2),
                                                420 * ((int32_t)masher_random(dice, 5) - 2),
                                                200 + 400 * (int32_t)masher_random(dice, 3), 100};
    setup.options =
        masher_random(dice, 2) ? (Options){.refill_health = true} : (Options){0, 0, 5, 900, 10, 20};
    return setup;
}

static void assert_mirrored(const Fighter *a, const Fighter *b) {
    Fighter turned = *b;
    turned.x = -b->x;
    turned.vx = -b->vx;
    turned.push = -b->push;
    turned.facing = (int8_t)-b->facing;
    turned.dodge_direction = (int8_t)-b->dodge_direction;
    turned.combo.buffer.held = buttons_mirror(b->combo.buffer.held);
    turned.combo.buffer.directions = a->combo.buffer.directions; // its effect shows in `motions`
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        turned.projectiles[i].x *= -1;
        turned.projectiles[i].facing *= -1;
    }
    assert_memory_equal(a, &turned, sizeof turned);
}

TEST(swapping_the_players_and_mirroring_the_stage_mirrors_the_fight) {
    Content *content = content_with_everything();
    const Tables *tables = &content->tables;
    int seen[EVENT_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Masher mashers[PLAYERS] = {masher_start(seed), masher_start(seed + SEEDS)};
        const Setup setup = seeded_setup(tables, &mashers[0]);
        Setup swapped = {{setup.fighters[1], setup.fighters[0]}, setup.options};
        swapped.fighters[0].x *= -1;
        swapped.fighters[1].x *= -1;
        State state = sim_start(tables, &setup);
        State mirror = sim_start(tables, &swapped);
        for (int tick = 0; tick < TICKS; tick++) {
            Buttons held[] = {masher_next(&mashers[0], &state, 0),
                              masher_next(&mashers[1], &state, 1)};
            if (tick % 400 < 60) { // mashing alone never holds a charge or a long block
                held[0] |= BUTTON_BIT(BUTTON_HEAVY);
                held[1] |= BUTTON_BIT(BUTTON_BLOCK);
            }
            Events events;
            Events mirror_events;
            sim_step(tables, &state, held, &events);
            sim_step(tables, &mirror, (Buttons[]){buttons_mirror(held[1]), buttons_mirror(held[0])},
                     &mirror_events);
            assert_mirrored(&state.fighters[0], &mirror.fighters[1]);
            assert_mirrored(&state.fighters[1], &mirror.fighters[0]);
            assert_int_equal(events.count, mirror_events.count);
            for (int32_t i = 0; i < events.count; i++)
                seen[events.items[i].kind]++;
        }
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (event_names[kind] && !seen[kind])
            fail_msg("the random play never gave a \"%s\"", event_names[kind]);
    content_release(content);
}

TEST(every_press_is_accounted_for_and_every_state_is_sound) {
    Content *content = content_with_everything();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Masher mashers[PLAYERS] = {masher_start(seed + 100), masher_start(seed + 200)};
        const Setup setup = seeded_setup(&content->tables, &mashers[0]);
        State state = sim_start(&content->tables, &setup);
        for (int tick = 0; tick < TICKS; tick++) {
            const char *broken = invariant_step_at_random(&content->tables, &state, mashers);
            if (broken)
                fail_msg("seed %d, tick %d: %s", (int)seed, tick, broken);
        }
    }
    content_release(content);
}

// Random play with every kind of command. `states` gets the state at each tick.
static Timeline *eventful_timeline(uint64_t seed, State states[TICKS + 1]) {
    Content *contents[] = {content_with_everything(),
                           CONTENT("slow", "tests/weapons/slow.json", "blade",
                                   "tests/examples/combos/blade.json", "fighter",
                                   "{'gravity': 50}")};
    Masher mashers[PLAYERS] = {masher_start(seed), masher_start(~seed)};
    Masher *dice = &mashers[0];
    const Setup setup = seeded_setup(&contents[0]->tables, dice);
    states[0] = sim_start(&contents[0]->tables, &setup);
    Timeline *timeline = timeline_create(contents[0], &states[0]);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        while (!masher_random(dice, 80)) {
            Command command = {.kind = (CommandKind)masher_random(dice, COMMAND_LOAD + 1),
                               .from = (int32_t)masher_random(dice, (uint32_t)tick + 1),
                               .x = {700, 800},
                               .options = {.full_meter = tick % 2, .refill_health = true}};
            command.snapshot = timeline_snapshot(timeline, command.from);
            if (command.kind == COMMAND_RELOAD)
                command.snapshot.content = contents[masher_random(dice, 2)];
            assert_true(timeline_command(timeline, &command));
        }
        const State *state = timeline_state(timeline);
        timeline_play(timeline, (Buttons[]){masher_next(&mashers[0], state, 0),
                                            masher_next(&mashers[1], state, 1)});
        states[tick + 1] = *timeline_state(timeline);
    }
    content_release(contents[0]);
    content_release(contents[1]);
    return timeline;
}

static State states[TICKS + 1];

TEST(rewinding_and_running_again_gives_the_same_states) {
    for (uint64_t seed = 0; seed < SEEDS / 4; seed++) {
        Timeline *timeline = eventful_timeline(seed, states);
        Masher dice = masher_start(seed);
        for (int jump = 0; jump < 100; jump++) {
            timeline_seek(timeline, (int32_t)masher_random(&dice, TICKS + 1));
            for (int run = 0; run == 0 || (run < 70 && timeline_advance(timeline)); run++)
                assert_memory_equal(timeline_state(timeline), &states[timeline_tick(timeline)],
                                    sizeof(State));
        }
        timeline_destroy(timeline);
    }
}

// Writes the timeline, reads it back with no other data, and compares each state with `expected`.
static void assert_replays(Timeline *timeline, const State *expected) {
    Recorder *recorder = recorder_create(timeline, (Role[]){ROLE_PLAYER, ROLE_CPU}, "a \"note\"");
    const char *text = recorder_finish(recorder, timeline_length(timeline));
    Recording recording;
    Diagnostics problems = {0};
    if (!recording_read(&recording, text, strlen(text), "r", &(RecordingOptions){0}, &problems))
        fail_msg("%s", problems_text(&problems));
    assert_int_equal(timeline_length(recording.timeline), timeline_length(timeline));
    do {
        char why[DIAGNOSTIC_TEXT_SIZE];
        assert_true(recording_verify(&recording, recording.timeline, why));
        assert_memory_equal(timeline_state(recording.timeline), expected++, sizeof(State));
    } while (timeline_advance(recording.timeline));
    recording_free(&recording);
    recorder_destroy(recorder);
}

TEST(a_recording_and_any_excerpt_of_it_replay_to_the_byte) {
    for (uint64_t seed = 0; seed < SEEDS / 4; seed++) {
        Timeline *timeline = eventful_timeline(seed + 50, states);
        assert_replays(timeline, states);
        for (int32_t from = 137; from < TICKS - 300; from += 311) {
            Timeline *excerpt = timeline_excerpt(timeline, from, from + 300);
            assert_replays(excerpt, &states[from]);
            timeline_destroy(excerpt);
        }
        timeline_destroy(timeline);
    }
}

TEST(playing_on_from_an_earlier_tick_forgets_the_old_future) {
    Timeline *timeline = eventful_timeline(7, states);
    for (int32_t tick = TICKS - 3; tick > 0; tick -= 251) {
        timeline_seek(timeline, tick);
        for (int32_t i = 1; i <= 20; i++) {
            timeline_play(timeline, (Buttons[]){BUTTON_BIT(BUTTON_LEFT), BUTTON_BIT(BUTTON_UP)});
            states[tick + i < TICKS ? tick + i : TICKS] = *timeline_state(timeline);
        }
        assert_int_equal(timeline_length(timeline), tick + 20);
        for (int32_t back = tick + 2; back > tick - 70 && back >= 0; back--) {
            const Snapshot snapshot = timeline_snapshot(timeline, back);
            assert_memory_equal(&snapshot.state, &states[back], sizeof(State));
        }
    }
    timeline_destroy(timeline);
}

TEST(the_field_table_names_every_byte_of_the_state_once) {
    uint8_t named[sizeof(State)] = {0};
    for (int i = 0; i < state_field_count; i++) {
        for (int byte = 0; byte < state_fields[i].size; byte++)
            named[state_fields[i].offset + byte]++;
        for (int k = 0; k < i; k++)
            assert_string_not_equal(state_fields[i].name, state_fields[k].name);
    }
    State spare = {0};
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &spare.fighters[player];
        fighter->unused = -1;
        fighter->combo.unused = fighter->combo.buffer.unused = UINT32_MAX;
        fighter->combo.chord.unused = UINT8_MAX;
    }
    for (size_t byte = 0; byte < sizeof named; byte++)
        assert_int_equal(named[byte], !((const uint8_t *)&spare)[byte]);
}

TEST(forgetting_the_distant_past_changes_nothing_after_it) {
    Timeline *timeline = eventful_timeline(11, states);
    int32_t commands = 0;
    timeline_forget(timeline, TICKS, 10);
    timeline_commands(timeline, &commands);
    const int32_t first = timeline_first_tick(timeline);
    assert_in_range(commands, 10, 25);
    assert_in_range(first, TICKS / 2, TICKS - 1);
    assert_false(
        timeline_command(timeline, &(Command){.kind = COMMAND_RESTORE, .from = first - 1}));
    assert_int_equal(timeline_before(timeline, first), first);
    timeline_seek(timeline, 0);
    assert_int_equal(timeline_tick(timeline), first);
    Timeline *excerpt = timeline_excerpt(timeline, first, TICKS);
    assert_replays(excerpt, &states[first]);
    while (timeline_advance(timeline))
        assert_memory_equal(timeline_state(timeline), &states[timeline_tick(timeline)],
                            sizeof(State));
    timeline_destroy(excerpt);
    timeline_destroy(timeline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapping_the_players_and_mirroring_the_stage_mirrors_the_fight),
        cmocka_unit_test(every_press_is_accounted_for_and_every_state_is_sound),
        cmocka_unit_test(rewinding_and_running_again_gives_the_same_states),
        cmocka_unit_test(a_recording_and_any_excerpt_of_it_replay_to_the_byte),
        cmocka_unit_test(playing_on_from_an_earlier_tick_forgets_the_old_future),
        cmocka_unit_test(the_field_table_names_every_byte_of_the_state_once),
        cmocka_unit_test(forgetting_the_distant_past_changes_nothing_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
