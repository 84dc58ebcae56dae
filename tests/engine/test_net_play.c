// Whole matches on a simulated link.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "tests/engine/rally.h"

enum { SECOND = TICKS_PER_SECOND, UDP_IP_ENET_BYTES = 28 + 4 + 8 };

// Its cancel window is frames 8 to 12, and its grace frames 21 to 26.
#define BLADE(damage)                                                                              \
    "{'buffer': 1, 'actions': {'a': {'damage': " damage ", 'hitstun': 9, 'box': [0, 0, 9, 9]}},"   \
    " 'defaults': {'action': 'a', 'frames': 20, 'hits': [4]}, 'roots': {'ground': {'light': "      \
    "'one'}}, 'states': {'one': {'cancel': [8, 12], 'grace': 6, 'next': {'light': 'two'}},"        \
    " 'two': {}}}"

static Rally *start(uint64_t seed, LinkQuality quality, int32_t ticks) {
    Rally *rally = rally_prepare(seed, quality, ticks);
    rally_start(rally, content_with_everything());
    return rally;
}

static Timeline *timeline_of(const Rally *rally, int player) {
    return predictor_timeline(rally->match.clients[player].predictor);
}

static void outage(Rally *rally, int player, int32_t ticks) {
    rally->match.clients[player].quality.down = true;
    rally_run(rally, ticks);
    rally->match.clients[player].quality.down = false;
}

static void both_end_on_the_servers_state_on_any_link(void **unused) {
    (void)unused;
    uint64_t seed = 0;
    for (int32_t lag_ms = 0; lag_ms <= 300; lag_ms += 75)
        for (int32_t loss = 0; loss <= 20; loss += 10)
            for (int rough = 0; rough <= 1; rough++) {
                const LinkQuality quality = {lag_ms, rough * 60, loss, rough * 25, false};
                Rally *rally = rally_prepare(++seed, quality, 20 * SECOND);
                rally->match.clients[0].drift = 0.01 * (double)((int)(seed % 3) - 1);
                rally->match.clients[1].drift = -rally->match.clients[0].drift;
                rally_start(rally, content_with_everything());
                rally_run(rally, 5 * SECOND);
                if (rough)
                    outage(rally, loss == 10, 2 * SECOND);
                rally_finish(rally);
                rally_assert_agreed(rally);
                assert_true(arrlen(rally->players[1].changes) > 200);
                assert_true(rally_status(rally, 0).counts.rollbacks > 50);
                assert_true(!rough || authority_late_changes(rally->match.authority, loss == 10));
            }
}

static Rally *start_calm(LinkQuality quality) {
    Rally *rally = rally_prepare(1, quality, 10 * SECOND);
    rally->mash_until = 0;
    rally_start(rally, CONTENT("blade", BLADE("10")));
    rally_run(rally, SECOND);
    return rally;
}

static int32_t ticks_until_a_press_shows(PredictorSettings settings) {
    Rally *rally = start_calm((LinkQuality){.lag_ms = 150});
    *predictor_settings(rally->match.clients[0].predictor) = settings;
    rally_run(rally, SECOND);
    rally->players[0].held = BUTTON_BIT(BUTTON_LIGHT);
    int32_t ticks = 0;
    for (; rally->players[0].shown.fighters[0].combo.serial == 0; ticks++)
        rally_run(rally, 1);
    rally_finish(rally);
    rally_assert_agreed(rally);
    assert_int_equal(rally_status(rally, 0).counts.rollbacks, 0);
    return ticks;
}

static void at_150_ms_a_press_shows_on_the_next_tick(void **unused) {
    (void)unused;
    assert_int_equal(ticks_until_a_press_shows((PredictorSettings){0, true}), 1);
    assert_int_equal(ticks_until_a_press_shows((PredictorSettings){3, true}), 4);
    assert_in_range(ticks_until_a_press_shows((PredictorSettings){0, false}), 10, 14);
}

static void tap_light(Rally *rally, int32_t ticks) {
    rally->players[0].held = BUTTON_BIT(BUTTON_LIGHT);
    rally_run(rally, 1);
    rally->players[0].held = 0;
    rally_run(rally, ticks - 1);
}

static const char *attack_shown(const Rally *rally) {
    const int state = rally->players[0].shown.fighters[0].combo.attack.state;
    return timeline_content(timeline_of(rally, 0))->wheel[0]->states[state].name;
}

// Presses light again on `frame` of the first attack. With `late`, that press is held up.
static void second_press(int32_t frame, bool late, const char *predicted, const char *decided,
                         int serial) {
    Rally *rally = start_calm((LinkQuality){.lag_ms = 100});
    tap_light(rally, frame - 1);
    rally->match.clients[0].quality.down = late;
    tap_light(rally, 3);
    rally->match.clients[0].quality.down = false;
    assert_string_equal(attack_shown(rally), predicted);
    rally_run(rally, 12);
    const Combo *combo = &timeline_state(rally_server(rally))->fighters[0].combo;
    assert_int_equal(combo->serial, serial);
    assert_string_equal(
        timeline_content(rally_server(rally))->wheel[0]->states[combo->attack.state].name, decided);
    assert_int_equal(rally->players[0].shown.fighters[0].combo.serial, serial);
    rally_finish(rally);
    rally_assert_agreed(rally);
    assert_int_equal(rally_status(rally, 0).counts.sync_errors[SYNC_COMBO_STEP] > 0, late);
    assert_int_equal(rally_status(rally, 0).counts.sync_errors[SYNC_HIT], 0);
}

static void a_press_on_a_windows_last_tick_cancels_unless_it_comes_late(void **unused) {
    (void)unused;
    second_press(12, false, "two", "two", 2);
    second_press(13, false, "one", "one", 1);
    second_press(12, true, "two", "one", 1);
}

static void a_press_on_the_last_tick_of_grace_goes_on_unless_it_comes_late(void **unused) {
    (void)unused;
    second_press(26, false, "two", "two", 2);
    second_press(27, false, "one", "one", 2);
    second_press(26, true, "two", "one", 2);
}

static void taps_made_in_an_outage_are_applied_one_by_one_afterwards(void **unused) {
    (void)unused;
    Rally *rally = start_calm((LinkQuality){.lag_ms = 60});
    rally->match.clients[0].quality.down = true;
    for (int tap = 0; tap < 60; tap++)
        tap_light(rally, 2);
    rally->match.clients[0].quality.down = false;
    rally_finish(rally);
    rally_assert_agreed(rally);
    assert_int_equal(authority_late_changes(rally->match.authority, 0), 120);
}

static void clock_drift_shares_the_rollbacks_and_makes_no_press_late(void **unused) {
    (void)unused;
    Rally *rally = rally_prepare(3, (LinkQuality){.lag_ms = 100}, 90 * SECOND);
    rally->match.clients[0].drift = 0.01;
    rally->match.clients[1].drift = -0.01;
    rally_start(rally, content_with_everything());
    for (int32_t tick = 0; tick < 85 * SECOND; tick++) {
        const int32_t before = timeline_tick(timeline_of(rally, 0));
        rally_run(rally, 1);
        assert_int_equal(timeline_tick(timeline_of(rally, 0)), before + 1);
        for (int player = 0; player < PLAYERS && tick > SECOND; player++) {
            assert_true(fabs(rally_status(rally, player).rate - 1) < 0.05);
            assert_in_range(rally_status(rally, player).lead_ticks, 6, 10);
        }
    }
    rally_finish(rally);
    rally_assert_agreed(rally);
    double depths[PLAYERS];
    for (int player = 0; player < PLAYERS; player++) {
        const PredictionCounts counts = rally_status(rally, player).counts;
        depths[player] = (double)counts.rerun_ticks / counts.rollbacks;
        assert_int_equal(authority_late_changes(rally->match.authority, player), 0);
    }
    assert_true(fabs(depths[0] - depths[1]) < 1);
}

static void a_stall_of_a_client_or_the_server_drops_no_correction(void **unused) {
    (void)unused;
    Rally *rally = start(4, (LinkQuality){.lag_ms = 80}, 40 * SECOND);
    bool *const stalls[] = {&rally->match.clients[0].stalled, &rally->match.server_stalled};
    for (int i = 0; i < 2; i++) {
        rally_run(rally, 2 * SECOND);
        *stalls[i] = true;
        rally_run(rally, 3 * SECOND);
        *stalls[i] = false;
        rally_run(rally, 10 * SECOND);
        assert_in_range(rally_status(rally, 0).lead_ticks, 5, 9);
    }
    rally_finish(rally);
    rally_assert_agreed(rally);
}

static void a_script_keeps_its_ticks_through_stalls(void **unused) {
    (void)unused;
    Content *content = content_with_everything();
    Timeline *script = net_match_start(content, &(Options){0});
    for (int32_t tick = 0; tick < 900; tick++) // a change on every tick
        timeline_append(script, (Buttons[]){(Buttons)(tick % BUTTONS_ALL + 1), 0}, 1);
    Rally *rally = rally_prepare(5, (LinkQuality){.lag_ms = 40}, 1000);
    rally->match.clients[1].script = script;
    rally_start(rally, content);
    for (int stall = 0; stall < 6; stall++) {
        rally->match.clients[1].stalled = stall % 2 == 0;
        rally_run(rally, 2 * SECOND);
    }
    rally_finish(rally);
    rally_assert_agreed(rally);
    for (int32_t tick = 0; tick < 1000; tick++)
        assert_int_equal(timeline_buttons(rally_server(rally), tick)[1],
                         timeline_buttons(script, tick < 900 ? tick : 899)[0]);
    timeline_destroy(script);
}

static void reload(Rally *rally, Content *content) {
    authority_reload(rally->match.authority, content);
    content_release(content);
}

static void a_reload_takes_effect_on_one_tick_for_everyone(void **unused) {
    (void)unused;
    Rally *rally = rally_prepare(6, (LinkQuality){200, 40, 20, 10, false}, 30 * SECOND);
    rally_start(rally, CONTENT("blade", BLADE("10")));
    for (int32_t pause = 1; pause < 200; pause *= 3) { // some before the last has arrived
        reload(rally, CONTENT("blade", BLADE("11"), "quick", "tests/weapons/quick.json"));
        rally_run(rally, pause);
        reload(rally, CONTENT("Blade", BLADE("12"), "fighter", "{'health': 700}"));
        rally_run(rally, pause * 2);
    }
    rally_finish(rally);
    rally_assert_agreed(rally);
    int32_t count = 0;
    const Command *decided = timeline_commands(rally_server(rally), &count);
    assert_true(count >= 2);
    for (int player = 0; player < PLAYERS; player++) {
        int32_t own_count = 0;
        const Command *own = timeline_commands(timeline_of(rally, player), &own_count);
        const char *names[2 * MAX_WEAPONS];
        assert_int_equal(own_count, count);
        for (int32_t i = 0; i < count; i++) {
            assert_int_equal(own[i].tick, decided[i].tick);
            assert_int_equal(content_changed_weapons(own[i].snapshot.content,
                                                     decided[i].snapshot.content, names),
                             0);
        }
        assert_int_equal(timeline_state(timeline_of(rally, player))->fighters[0].max_health, 700);
    }
}

// As a fault in one build of the game would, this makes a client run a tick differently.
static void a_mismatch_is_counted_once_and_mended_with_a_snapshot(void **unused) {
    (void)unused;
    Rally *rally = start_calm((LinkQuality){.lag_ms = 100});
    for (int tick = 0; tick < 5; tick++) {
        LinkPacket *flying = rally->match.clients[0].down.flying;
        for (LinkPacket *packet = flying; packet < flying + arrlen(flying); packet++) {
            Message message;
            assert_true(message_read(&message, packet->bytes, packet->size));
            message.ticks.runs[0].tick.held[1] = BUTTON_BIT(BUTTON_LEFT);
            packet->size = message_write(&message, packet->bytes);
        }
        rally_run(rally, 1);
    }
    assert_int_equal(rally_status(rally, 0).counts.mismatches, 1);
    assert_int_not_equal(rally->players[0].shown.fighters[1].x,
                         timeline_state(rally_server(rally))->fighters[1].x);
    rally_finish(rally);
    assert_int_equal(rally_status(rally, 0).counts.mismatches, 1);
    assert_int_equal(rally_status(rally, 0).counts.snapshots, 1);
    assert_int_equal(rally_status(rally, 1).counts.mismatches, 0);
    assert_memory_equal(timeline_state(timeline_of(rally, 0)), timeline_state(rally_server(rally)),
                        sizeof(State));
}

static void a_rematch_needs_both_players(void **unused) {
    (void)unused;
    Rally *rally = rally_prepare(7, (LinkQuality){.lag_ms = 100}, 20 * SECOND);
    rally->match.options = (Options){.rounds_to_win = 2, .round_ticks = 30, .outro_ticks = 5};
    rally->mash_until = 0;
    rally_start(rally, CONTENT("blade", BLADE("10")));
    rally_run(rally, 4 * SECOND);
    tap_light(rally, SECOND);
    assert_int_equal(rally->players[1].shown.phase, PHASE_MATCH_OVER);
    assert_true(rally_status(rally, 1).wants_rematch[0]);
    assert_false(rally_status(rally, 1).wants_rematch[1]);
    rally->players[1].held = BUTTON_BIT(REMATCH_BUTTON);
    rally_run(rally, 20);
    assert_int_equal(rally->players[0].shown.round, 1);
    assert_int_equal(rally->players[0].shown.phase, PHASE_FIGHT);
    assert_false(rally_status(rally, 0).wants_rematch[0]);
    rally_finish(rally);
    rally_assert_agreed(rally);
}

static void when_a_player_falls_silent_both_learn_of_it_within_five_seconds(void **unused) {
    (void)unused;
    Rally *rally = start(8, (LinkQuality){.lag_ms = 300}, 60 * SECOND);
    rally_run(rally, SECOND);
    outage(rally, 1, 5 * SECOND);
    assert_int_equal(rally_status(rally, 0).ending, ENDING_OPPONENT_LEFT);
    assert_int_equal(rally_status(rally, 1).ending, ENDING_LOST);
    assert_memory_equal(timeline_state(timeline_of(rally, 0)), timeline_state(rally_server(rally)),
                        sizeof(State));
}

static void the_status_tells_the_link_as_it_is_and_traffic_stays_small(void **unused) {
    (void)unused;
    Rally *rally = start(9, (LinkQuality){.lag_ms = 300, .loss_percent = 20}, 60 * SECOND);
    Link *down = &rally->match.clients[0].down;
    down->bytes_sent = down->packets_sent = 0;
    rally_run(rally, 30 * SECOND);
    const PredictorStatus status = rally_status(rally, 0);
    assert_in_range(lround(status.ping_ms), 285, 315);
    assert_in_range(lround(status.loss_percent), 14, 26);
    for (int kind = 0; kind < SYNC_KIND_COUNT; kind++)
        assert_true(status.counts.sync_errors[kind] > 0);
    assert_true(down->bytes_sent + down->packets_sent * UDP_IP_ENET_BYTES < 30 * 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rally_test(both_end_on_the_servers_state_on_any_link),
        rally_test(at_150_ms_a_press_shows_on_the_next_tick),
        rally_test(a_press_on_a_windows_last_tick_cancels_unless_it_comes_late),
        rally_test(a_press_on_the_last_tick_of_grace_goes_on_unless_it_comes_late),
        rally_test(taps_made_in_an_outage_are_applied_one_by_one_afterwards),
        rally_test(clock_drift_shares_the_rollbacks_and_makes_no_press_late),
        rally_test(a_stall_of_a_client_or_the_server_drops_no_correction),
        rally_test(a_script_keeps_its_ticks_through_stalls),
        rally_test(a_reload_takes_effect_on_one_tick_for_everyone),
        rally_test(a_mismatch_is_counted_once_and_mended_with_a_snapshot),
        rally_test(a_rematch_needs_both_players),
        rally_test(when_a_player_falls_silent_both_learn_of_it_within_five_seconds),
        rally_test(the_status_tells_the_link_as_it_is_and_traffic_stays_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
