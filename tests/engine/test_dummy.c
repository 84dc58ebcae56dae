// The training dummy, which plays player 2 here.
#include "engine/agents/dummy.h"
#include "engine/content/inputs.h"
#include "tests/engine/bout.h"
#include "tests/engine/masher.h"

static const char BLADE[] =
    "{'actions': {'cut': {'damage': 10, 'hitstun': 20, 'hitstop': 4, 'box': [0, 0, 400, 200]}},"
    " 'defaults': {'action': 'cut'},"
    " 'roots': {'ground': {'light': 'jab', 'heavy': 'mix', 'soul': 'trip', '623+heavy': 'rise',"
    "                      'down+light': 'bolt', 'down+heavy': 'grab'}},"
    " 'states': {"
    "  'jab': {'frames': 30, 'hits': [5]},"
    "  'mix': {'frames': 30, 'hits': [{'at': 1, 'guard': 'low'}, {'at': 2, 'guard': 'overhead'},"
    "                                 {'at': 3, 'guard': 'low', 'hitstop': 0},"
    "                                 {'at': 4, 'guard': 'overhead'}]},"
    "  'trip': {'frames': 10, 'hits': [{'at': 2, 'guard': 'unblockable', 'knockdown': 20}]},"
    "  'rise': {'frames': 20, 'hits': [3]},"
    "  'grab': {'frames': 20, 'hits': [{'at': 3, 'guard': 'throw', 'tech': 8}]},"
    "  'bolt': {'frames': 4, 'hits': [{'at': 2, 'guard': 'low', 'box': [0, 0, 10, 50],"
    "                                  'projectile': {'life': 90, 'speed': [300, 0]}}]}}}";

enum {
    LIGHT = BUTTON_BIT(BUTTON_LIGHT),
    HEAVY = BUTTON_BIT(BUTTON_HEAVY),
    SOUL = BUTTON_BIT(BUTTON_SOUL),
    DOWN = BUTTON_BIT(BUTTON_DOWN),
};

static DummyPlan plan;
static struct {
    Content *content;
    State state;
    Dummy dummy;
    int32_t tick;
    int32_t counts[PLAYERS][EVENT_KIND_COUNT], last_tick[PLAYERS][EVENT_KIND_COUNT];
    const char *dummy_attack;
} fight;

static void start_with(Content *content, int32_t dummy_x) {
    content_release(fight.content);
    memset(&fight, 0, sizeof fight);
    Setup setup = sim_default_setup(&content->tables);
    setup.options = (Options){.refill_health = true, .full_meter = true};
    setup.fighters[P1].x = -dummy_x;
    setup.fighters[P2].x = dummy_x;
    fight.content = content;
    fight.state = sim_start(&content->tables, &setup);
    fight.dummy = dummy_start(7);
}

static void start(DummyPlan wanted) {
    plan = wanted;
    start_with(CONTENT("blade", BLADE), 100);
}

static const Events *run(Buttons held, int ticks) {
    static Events events;
    const Tables *tables = &fight.content->tables;
    for (; ticks > 0; ticks--, fight.tick++) {
        const Buttons both[] = {held,
                                dummy_buttons(&fight.dummy, &plan, tables, &fight.state, P2, held)};
        sim_step(tables, &fight.state, both, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            fight.counts[event->player][event->kind]++;
            fight.last_tick[event->player][event->kind] = fight.tick;
            if (event->kind == EVENT_ATTACK && event->player == P2)
                fight.dummy_attack = tables->wheel.weapons[0]->states[event->about.state].name;
        }
    }
    return &events;
}

static void press(Buttons held, int then_ticks) {
    run(held, 1);
    run(0, then_ticks);
}

static void assert_outcome(int hits, int blocks) {
    assert_int_equal(fight.counts[P1][EVENT_HIT], hits);
    assert_int_equal(fight.counts[P1][EVENT_BLOCKED], blocks);
}

static Answer answer_with(const char *input) {
    char why[INPUT_ERROR_SIZE];
    Answer answer = {.kind = ANSWER_INPUT};
    assert_true(input_parse(input, &answer.input, why));
    return answer;
}

TEST(it_stands_crouches_or_jumps_and_takes_the_hit) {
    start((DummyPlan){0});
    press(LIGHT, 60);
    assert_outcome(1, 0);
    assert_int_equal(fight.state.fighters[P2].combo.buffer.held, 0);
    start((DummyPlan){.action = DUMMY_CROUCH});
    run(0, 2);
    assert_true(fight.state.fighters[P2].crouching);
    start((DummyPlan){.action = DUMMY_JUMP});
    run(0, 200);
    assert_true(fight.counts[P2][EVENT_JUMP] > 2);
}

TEST(it_blocks_lows_and_overheads_on_consecutive_frames_from_the_very_first) {
    for (DummyAction action = DUMMY_STAND; action <= DUMMY_CROUCH; action++) {
        start((DummyPlan){.action = action, .block = BLOCK_ALWAYS});
        press(HEAVY, 80);
        assert_outcome(0, 4);
    }
}

TEST(it_blocks_a_low_projectile_whose_thrower_is_long_free) {
    start((DummyPlan){.block = BLOCK_ALWAYS});
    press(DOWN | LIGHT, 100);
    assert_outcome(0, 1);
}

TEST(it_blocks_on_wake_up_whenever_the_attack_comes) {
    int on_first_free_tick = 0;
    for (int wait = 15; wait < 70; wait++) {
        start((DummyPlan){.block = BLOCK_ALWAYS});
        press(SOUL, wait);
        run(HEAVY, 1);
        on_first_free_tick +=
            fight.counts[P1][EVENT_BLOCKED] && fight.last_tick[P2][EVENT_RECOVER] == fight.tick - 1;
        run(0, 80);
        assert_int_equal(fight.counts[P1][EVENT_HIT], 1);
    }
    assert_int_equal(on_first_free_tick, 1);
}

TEST(under_mashing_it_takes_no_hit_that_it_could_have_blocked) {
    plan = (DummyPlan){.block = BLOCK_ALWAYS};
    start_with(content_with_everything(), 100);
    Masher masher = masher_start(3);
    while (fight.tick < 100000) {
        const Fighter before = fight.state.fighters[P2];
        const Events *events = run(masher_next(&masher, &fight.state, P1), 1);
        int contacts = 0;
        for (int32_t i = 0; i < events->count; i++)
            contacts +=
                events->items[i].kind == EVENT_HIT || events->items[i].kind == EVENT_BLOCKED;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind != EVENT_HIT || contacts > 1 || fighter_in_combo(&before))
                continue;
            const Weapon *weapon = fight.content->tables.weapons[event->about.weapon];
            assert_int_equal(weapon->moves[event->about.state].hits[event->about.hit].action.guard,
                             GUARD_THROW);
        }
    }
    assert_in_range(fight.counts[P1][EVENT_BLOCKED], 300, INT32_MAX);
}

TEST(after_the_first_hit_it_blocks_what_is_no_combo_then_drops_its_guard_again) {
    start((DummyPlan){.block = BLOCK_AFTER_HIT});
    press(HEAVY, 45);
    assert_outcome(4, 0);
    press(LIGHT, 120);
    assert_outcome(4, 1);
    press(LIGHT, 60);
    assert_outcome(5, 1);
}

TEST(at_random_it_blocks_about_half) {
    start((DummyPlan){.block = BLOCK_AT_RANDOM});
    for (int i = 0; i < 200; i++)
        press(LIGHT, 60);
    assert_in_range(fight.counts[P1][EVENT_HIT], 70, 130);
    assert_int_equal(fight.counts[P1][EVENT_HIT] + fight.counts[P1][EVENT_BLOCKED], 200);
}

TEST(it_breaks_throws_only_if_asked) {
    for (int asked = 0; asked < 2; asked++) {
        start((DummyPlan){.breaks_throws = asked});
        press(DOWN | HEAVY, 60);
        assert_int_equal(fight.counts[P2][EVENT_TECH], asked);
        assert_outcome(!asked, 0);
    }
}

TEST(it_answers_with_a_motion_on_its_first_free_tick_from_either_side) {
    const Buttons causes[OCCASION_COUNT] = {LIGHT, LIGHT, SOUL};
    for (int trial = 0; trial < 2 * OCCASION_COUNT; trial++) {
        const int occasion = trial / 2;
        plan = (DummyPlan){.block = occasion == AFTER_BLOCK ? BLOCK_ALWAYS : BLOCK_NEVER};
        plan.answers[occasion] = answer_with("623+heavy");
        start_with(CONTENT("blade", BLADE), trial % 2 ? -100 : 100);
        press(causes[occasion], 120);
        assert_int_equal(fight.counts[P2][EVENT_ATTACK], 1);
        assert_string_equal(fight.dummy_attack, "rise");
        assert_int_equal(fight.last_tick[P2][EVENT_ATTACK], fight.last_tick[P2][EVENT_RECOVER]);
    }
}

TEST(an_answer_is_kept_for_its_own_occasion) {
    start((DummyPlan){.answers[AFTER_BLOCK] = answer_with("light"),
                      .answers[AFTER_HIT].kind = ANSWER_DODGE});
    press(LIGHT, 100);
    assert_int_equal(fight.counts[P2][EVENT_ATTACK], 0);
    assert_int_equal(fight.counts[P2][EVENT_DODGE], 1);
}

TEST(a_tape_made_on_one_side_walks_forward_on_the_other) {
    start((DummyPlan){.action = DUMMY_PLAY_BACK});
    for (int i = 0; i < 10; i++)
        assert_true(tape_add(&plan.tapes[0], &fight.state.fighters[P2], BUTTON_BIT(BUTTON_LEFT)));
    for (int side = -1; side <= 1; side += 2) {
        start_with(CONTENT("blade", BLADE), side * 300);
        run(0, 35);
        assert_int_equal(fight.state.fighters[P2].x, side * 250 * SUBPIXELS);
    }
}

TEST(at_random_it_plays_every_tape_that_is_not_empty) {
    start((DummyPlan){.action = DUMMY_PLAY_BACK,
                      .tape = DUMMY_ANY_TAPE,
                      .tapes = {[1] = {{BUTTON_BIT(BUTTON_UP)}, 1}, [3] = {{LIGHT}, 1}}});
    run(0, 3000);
    assert_true(fight.counts[P2][EVENT_JUMP] > 5);
    assert_true(fight.counts[P2][EVENT_ATTACK] > 5);
}

TEST(a_tape_can_be_the_answer) {
    start((DummyPlan){.answers[AFTER_HIT].kind = ANSWER_TAPE, .tapes[0] = {{0, 0, LIGHT}, 3}});
    press(LIGHT, 100);
    assert_int_equal(fight.counts[P2][EVENT_ATTACK], 1);
    assert_int_equal(fight.last_tick[P2][EVENT_ATTACK], fight.last_tick[P2][EVENT_RECOVER] + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_crouches_or_jumps_and_takes_the_hit),
        cmocka_unit_test(it_blocks_lows_and_overheads_on_consecutive_frames_from_the_very_first),
        cmocka_unit_test(it_blocks_a_low_projectile_whose_thrower_is_long_free),
        cmocka_unit_test(it_blocks_on_wake_up_whenever_the_attack_comes),
        cmocka_unit_test(under_mashing_it_takes_no_hit_that_it_could_have_blocked),
        cmocka_unit_test(after_the_first_hit_it_blocks_what_is_no_combo_then_drops_its_guard_again),
        cmocka_unit_test(at_random_it_blocks_about_half),
        cmocka_unit_test(it_breaks_throws_only_if_asked),
        cmocka_unit_test(it_answers_with_a_motion_on_its_first_free_tick_from_either_side),
        cmocka_unit_test(an_answer_is_kept_for_its_own_occasion),
        cmocka_unit_test(a_tape_made_on_one_side_walks_forward_on_the_other),
        cmocka_unit_test(at_random_it_plays_every_tape_that_is_not_empty),
        cmocka_unit_test(a_tape_can_be_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
