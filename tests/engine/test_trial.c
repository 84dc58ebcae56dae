// Trials made from all sorts of play, and their judge.
#include <string.h>

#include "engine/analysis/search.h"
#include "engine/analysis/trial.h"
#include "engine/content/ds.h"
#include "tests/engine/blade.h"
#include "tests/engine/masher.h"

// Plays the trial's demonstration on `content`.
static TrialJudge judge_demonstration(const Trial *trial, const Content *content) {
    const TakeRun *run = &trial->take.played;
    TrialJudge judge = {0};
    State state = run->start.state;
    Events events;
    for (ptrdiff_t tick = 0; tick < arrlen(run->ticks) + TICKS_PER_SECOND; tick++) {
        const TakeTick held = tick < arrlen(run->ticks) ? run->ticks[tick] : (TakeTick){{0}};
        sim_step(&content->tables, &state, held.held, &events);
        trial_judge(&judge, trial, &content->tables, &state, &events);
    }
    return judge;
}

static void assert_can_be_cleared(const Trial *trial, const Content *content) {
    const TrialJudge judge = judge_demonstration(trial, content);
    assert_int_equal(judge.result, TRIAL_CLEARED);
    assert_int_equal(judge.steps_done, trial->step_count);
    for (int32_t step = 0; step < trial->step_count; step++)
        assert_true(trial->take.route.steps[step].kind > ROUTE_GRACE ||
                    trial_step_input(trial, step));
}

static void every_found_route_makes_a_trial_of_its_own_damage(void **state) {
    (void)state;
    Content *content = CONTENT("blade", "tests/examples/combos/blade.json", "maul",
                               "tests/examples/combos/maul.json");
    Findings *findings = search_run(content, (SearchOptions){0}, NULL);
    int made = 0;
    for (const Finding *found = findings->items; found < findings->items + findings->count;
         found++) {
        if (found->kind != FINDING_ROUTE || found->hits < 2)
            continue;
        Timeline *timeline = finding_timeline(findings, found);
        Trial trial;
        char why[COMPARISON_TEXT_SIZE];
        assert_true(trial_create(&trial, timeline, content, why));
        assert_int_equal(trial.combo.damage, found->damage);
        assert_can_be_cleared(&trial, content);
        made++;
        trial_free(&trial);
        timeline_destroy(timeline);
    }
    assert_true(made > 0);
    findings_free(findings);
    content_release(content);
}

static void a_trial_made_from_mashing_is_cleared_by_its_demonstration(void **state) {
    (void)state;
    Content *content = content_with_everything();
    int made = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Setup setup = sim_default_setup(&content->tables);
        setup.fighters[0].x = -(setup.fighters[1].x = 60);
        setup.options.full_meter = true;
        const State start = sim_start(&content->tables, &setup);
        Timeline *timeline = timeline_create(content, &start);
        Masher mashers[PLAYERS] = {masher_start(seed), masher_start(~seed)};
        for (int tick = 0; tick < 400; tick++) {
            const State *now = timeline_state(timeline);
            timeline_play(timeline, (Buttons[]){seed % 2 ? masher_next(&mashers[0], now, 0) : 0,
                                                masher_next(&mashers[1], now, 1)});
        }
        Trial trial;
        char why[COMPARISON_TEXT_SIZE] = "";
        if (trial_create(&trial, timeline, content, why)) {
            assert_can_be_cleared(&trial, content);
            trial_free(&trial);
            made++;
        } else {
            assert_true(strlen(why) > 0);
        }
        timeline_destroy(timeline);
    }
    assert_true(made > 100);
    content_release(content);
}

static void an_attack_that_touches_nothing_has_missed(void **state) {
    (void)state;
    Timeline *timeline = blade_three_cuts();
    Content *shorter = blade_content((Blade){.last_reach = 5});
    Trial trial;
    char why[COMPARISON_TEXT_SIZE];
    assert_true(trial_create(&trial, timeline, timeline_content(timeline), why));
    const TrialJudge judge = judge_demonstration(&trial, shorter);
    assert_int_equal(judge.result, TRIAL_DROPPED);
    assert_int_equal(judge.failed_step, 2);
    assert_string_equal(judge.reason, "cut_3 missed");
    trial_free(&trial);
    content_release(shorter);
    timeline_destroy(timeline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_found_route_makes_a_trial_of_its_own_damage),
        cmocka_unit_test(a_trial_made_from_mashing_is_cleared_by_its_demonstration),
        cmocka_unit_test(an_attack_that_touches_nothing_has_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
