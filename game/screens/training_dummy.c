// The dummy's side of training: who holds its buttons, its tapes, and its rows of the menu.
#include <string.h>

#include "engine/content/inputs.h"
#include "game/screens/training_state.h"

enum { MAX_ANSWERS = 40, ANSWER_NAME_SIZE = INPUT_TEXT_SIZE + MAX_NAME_BYTES + 8 };

static const char *const action_names[] = {"Stands", "Crouches", "Jumps", "Plays back", "CPU"};
static const char *const block_names[] = {"Never", "Always", "After the first hit", "At random"};

static void stop_taping(Training *self) {
    self->taping = false;
    if (self->taped.count == 0) {
        session_notice(self->session, TONE_INFO, "Nothing was recorded");
        return;
    }
    self->plan.tapes[self->taping_slot] = self->taped;
    self->plan.action = DUMMY_PLAY_BACK;
    session_notice(self->session, TONE_GOOD, "The dummy plays back recording %d",
                   self->taping_slot + 1);
}

void training_toggle_taping(Training *self) {
    training_recall_dummy(self, NO_TICK);
    if (self->taping) {
        stop_taping(self);
        return;
    }
    self->taping = true;
    self->taped.count = 0;
    self->taping_slot = self->plan.tape % DUMMY_TAPES;
    // While it plays at random, a new recording joins the others if there is room.
    for (int i = DUMMY_TAPES - 1; self->plan.tape == DUMMY_ANY_TAPE && i >= 0; i--)
        if (self->plan.tapes[i].count == 0)
            self->taping_slot = i;
    session_notice(self->session, TONE_INFO,
                   "You are the dummy. It records from your first press.");
}

static bool has_tape(const DummyPlan *plan) {
    Dummy trial = dummy_start(0);
    dummy_play_tape(&trial, plan);
    return trial.tape >= 0;
}

void training_toggle_playback(Training *self) {
    if (self->taping) {
        training_toggle_taping(self);
    } else if (self->plan.action == DUMMY_PLAY_BACK) {
        self->plan.action = DUMMY_STAND;
        training_recall_dummy(self, NO_TICK);
    } else if (has_tape(&self->plan)) {
        self->plan.action = DUMMY_PLAY_BACK;
        dummy_play_tape(&self->dummy, &self->plan);
    } else {
        session_notice(self->session, TONE_INFO, "The dummy has no recording yet: B makes one");
    }
}

void training_tape_the_rest(Training *self, Timeline *timeline) {
    const int32_t from = timeline_tick(timeline);
    const int other = !self->human;
    Timeline *rest = timeline_excerpt(timeline, from, from + TAPE_MAX_TICKS);
    for (int32_t tick = 0; tick < timeline_length(rest); tick++) {
        tape_add(&self->plan.tapes[0], &timeline_state(rest)->fighters[other],
                 timeline_buttons(rest, tick)[other]);
        timeline_advance(rest);
    }
    timeline_destroy(rest);
    dummy_play_tape(&self->dummy, &self->plan);
}

void training_recall_dummy(Training *self, int32_t tick) {
    const DummyMemory *memory = &self->dummy_memory[SDL_max(tick, 0) % DUMMY_MEMORY_TICKS];
    self->dummy =
        tick > 0 && memory->tick == tick ? memory->dummy : dummy_start(self->dummy.random);
}

void training_buttons(Training *self, Buttons held, Buttons both[PLAYERS]) {
    Timeline *timeline = self->session->timeline;
    const State *state = timeline_state(timeline);
    const int other = !self->human;
    if (self->taping && (held || self->taped.count > 0) &&
        !tape_add(&self->taped, &state->fighters[other], held))
        stop_taping(self);
    both[self->human] = self->taping ? 0 : held;
    if (self->taping) {
        both[other] = held;
    } else if (self->plan.action == DUMMY_CPU) {
        if (!self->cpu) {
            self->cpu = cpu_create((CpuLevel)self->cpu_level, other, (uint64_t)self->app->now_ns);
            self->cpu_routes = 0;
        }
        scout_teach(self->app->scout, self->cpu, &self->cpu_routes);
        both[other] = cpu_buttons(self->cpu, timeline_content(timeline), state);
    } else {
        both[other] = dummy_buttons(&self->dummy, &self->plan, session_tables(self->session), state,
                                    other, held);
    }
    const int32_t next = timeline_tick(timeline) + 1;
    self->dummy_memory[next % DUMMY_MEMORY_TICKS] = (DummyMemory){next, self->dummy};
}

void training_describe_dummy(const Training *self, char *text, size_t size) {
    static const char *const blocks[] = {"", " · blocks all", " · blocks after a hit",
                                         " · blocks at random"};
    const DummyPlan *plan = &self->plan;
    bool answers = false;
    for (int i = 0; i < OCCASION_COUNT; i++)
        answers |= plan->answers[i].kind != ANSWER_NOTHING;
    if (self->taping)
        snprintf(text, size, "RECORDING %d · %.1f s left", self->taping_slot + 1,
                 (double)(TAPE_MAX_TICKS - self->taped.count) / TICKS_PER_SECOND);
    else if (plan->action == DUMMY_CPU)
        snprintf(text, size, "CPU · %s", cpu_level_names[self->cpu_level]);
    else if (plan->action == DUMMY_PLAY_BACK && !has_tape(plan))
        snprintf(text, size, "Has nothing to play back");
    else if (plan->action != DUMMY_STAND || plan->block != BLOCK_NEVER || answers)
        snprintf(text, size, "%s%s%s", action_names[plan->action], blocks[plan->block],
                 answers ? " · answers" : "");
}

// Its weapon's ground attacks follow the answers that every weapon has.
static void answer_row(Training *self, Menu *menu, Occasion occasion, const char *label) {
    const Fighter *fighter = &session_state(self->session)->fighters[!self->human];
    const ComboWeapon *weapon = session_tables(self->session)->wheel.weapons[fighter->combo.weapon];
    const ComboBranches *roots = &weapon->roots[0];
    const char *names[MAX_ANSWERS] = {"Nothing", "Dodge", "Jump", "Its recording"};
    char texts[MAX_ANSWERS][ANSWER_NAME_SIZE];
    Answer *answer = &self->plan.answers[occasion];
    int chosen = answer->kind == ANSWER_INPUT ? ANSWER_NOTHING : (int)answer->kind;
    ComboInput inputs[MAX_ANSWERS];
    int count = ANSWER_INPUT;
    // Backwards, so that the plain buttons come first.
    for (int32_t i = roots->press_count - 1; i >= 0 && count < MAX_ANSWERS; i--) {
        if (i > 0 && input_equal(&roots->items[i].input, &roots->items[i - 1].input))
            continue;
        char input[INPUT_TEXT_SIZE];
        inputs[count] = roots->items[i].input;
        input_format(&inputs[count], input);
        snprintf(texts[count], ANSWER_NAME_SIZE, "%s (%s)", weapon->states[roots->items[i].to].name,
                 input);
        names[count] = texts[count];
        if (answer->kind == ANSWER_INPUT && input_equal(&answer->input, &inputs[count]))
            chosen = count;
        count++;
    }
    menu_choice(menu, label, "What it does on its very first free frame.", names, count, &chosen);
    *answer = chosen < ANSWER_INPUT ? (Answer){.kind = (AnswerKind)chosen}
                                    : (Answer){ANSWER_INPUT, inputs[chosen]};
}

static void tape_rows(Training *self, Menu *menu) {
    char texts[DUMMY_TAPES][32];
    const char *names[DUMMY_TAPES + 1] = {[DUMMY_ANY_TAPE] = "Any, at random"};
    for (int i = 0; i < DUMMY_TAPES; i++) {
        const int32_t ticks = self->plan.tapes[i].count;
        snprintf(texts[i], sizeof texts[i], ticks ? "%d: %.1f s" : "%d: empty", i + 1,
                 (double)ticks / TICKS_PER_SECOND);
        names[i] = texts[i];
    }
    menu_choice(menu, "Recording", "The one that it plays back, and that you record next.", names,
                DUMMY_TAPES + 1, &self->plan.tape);
    if (menu_action(menu, self->taping ? "Stop recording" : "Record the dummy",
                    "B. You play the dummy for up to ten seconds, and it then repeats that.")) {
        training_toggle_taping(self);
        app_resume(self->app);
    }
}

void training_restore_dummy(Training *self) {
    const Settings *settings = &self->app->settings;
    // Its recordings are not kept, so there would be nothing to play back.
    if (settings->dummy_action != DUMMY_PLAY_BACK)
        self->plan.action = (DummyAction)settings->dummy_action;
    self->plan.block = (DummyBlock)settings->dummy_blocks;
    self->plan.breaks_throws = settings->dummy_breaks_throws;
    self->cpu_level = settings->dummy_level;
}

static void remember_dummy(const Training *self) {
    Settings *settings = &self->app->settings;
    settings->dummy_action = (int32_t)self->plan.action;
    settings->dummy_blocks = (int32_t)self->plan.block;
    settings->dummy_breaks_throws = self->plan.breaks_throws;
    settings->dummy_level = self->cpu_level;
    app_settings_changed(self->app);
}

void training_dummy_menu(Training *self, Menu *menu) {
    DummyPlan *plan = &self->plan;
    int action = (int)plan->action;
    int block = (int)plan->block;
    menu_heading(menu, "Dummy");
    bool changed = menu_choice(menu, "Action", "What it does while left alone.", action_names,
                               SDL_arraysize(action_names), &action);
    bool guard_changed = false;
    plan->action = (DummyAction)action;
    if (plan->action == DUMMY_CPU) {
        changed |= menu_choice(menu, "Level", "How well the CPU plays.", cpu_level_names,
                               CPU_LEVEL_COUNT, &self->cpu_level);
    } else {
        guard_changed =
            menu_choice(menu, "Blocks", "When it does, it reads lows and overheads without fail.",
                        block_names, SDL_arraysize(block_names), &block);
        plan->block = (DummyBlock)block;
        guard_changed |=
            menu_toggle(menu, "Breaks throws", "Those that can be broken.", &plan->breaks_throws);
        answer_row(self, menu, AFTER_BLOCK, "After a block");
        answer_row(self, menu, AFTER_HIT, "After a hit");
        answer_row(self, menu, AFTER_WAKING, "On wake-up");
    }
    if (changed || guard_changed)
        remember_dummy(self);
    if (changed) {
        cpu_destroy(self->cpu);
        self->cpu = NULL;
        training_recall_dummy(self, NO_TICK);
    }
    training_weapon_row(self, menu, !self->human);
    tape_rows(self, menu);
}
