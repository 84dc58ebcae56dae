// Training's hold on time: pause, steps, slow motion, rewind, resets and save slots.
#include <string.h>

#include "game/screens/training_state.h"

// During a pause, a tap of rewind is one frame.
enum { REWIND_DELAY_TICKS = 15 };

const char *const training_speed_names[SPEED_COUNT] = {"100%", "50%", "25%", "10%"};
static const int32_t speed_divisors[SPEED_COUNT] = {1, 2, 4, 10};

// The tick whose state is on show: the present one, unless a restore has just gone back.
static int32_t shown_tick(const Training *self) {
    const int32_t now = timeline_tick(self->session->timeline);
    int32_t count = 0;
    const Command *commands = timeline_commands(self->session->timeline, &count);
    while (count-- > 0 && commands[count].tick == now)
        if (commands[count].kind == COMMAND_RESTORE)
            return commands[count].from;
    return now;
}

static void give(Training *self, const Command *command) {
    Timeline *timeline = self->session->timeline;
    if (!session_command(self->session, command))
        return;
    if (command->kind == COMMAND_RESTORE)
        lab_seek(self->lab, timeline, command->from);
    lab_show(self->lab, timeline_content(timeline), timeline_state(timeline));
    if (command->kind == COMMAND_OPTIONS)
        return;
    training_recall_dummy(self, command->kind == COMMAND_RESTORE ? command->from : NO_TICK);
    last_combo_jump(&self->combo, timeline_tick(timeline));
    self->dead_ticks = 0;
}

void training_command(Training *self, const Command *command) {
    training_end_rewind(self);
    give(self, command);
}

static void rewind_a_tick(Training *self) {
    Timeline *timeline = self->session->timeline;
    self->rewound_to = timeline_before(timeline, self->rewound_to);
    const Snapshot then = timeline_snapshot(timeline, self->rewound_to);
    fight_view_snap(self->session->view, then.content, &then.state);
    lab_seek(self->lab, timeline, self->rewound_to);
}

void training_begin_rewind(Training *self) {
    if (self->rewound_to != NO_TICK)
        return;
    self->rewound_to = shown_tick(self);
    self->rewind_held_ticks = 0;
    rewind_a_tick(self);
}

void training_end_rewind(Training *self) {
    const int32_t from = self->rewound_to;
    self->rewound_to = NO_TICK;
    if (from != NO_TICK)
        give(self, &(Command){.kind = COMMAND_RESTORE, .from = from});
}

static bool tick_is_due(Training *self) {
    if (self->paused || ++self->slow_ticks < speed_divisors[self->speed])
        return false;
    self->slow_ticks = 0;
    return fight_view_tick_due(self->session->view);
}

void training_pass_time(Training *self) {
    Input *input = self->app->input;
    if (self->rewound_to != NO_TICK) {
        input_take(input, 0); // what is tapped on the way back is not meant for the fight
        if (!self->paused || ++self->rewind_held_ticks > REWIND_DELAY_TICKS)
            rewind_a_tick(self);
    } else if (tick_is_due(self)) {
        const Buttons held = input_take(input, 0);
        self->waits_for_press &= !held;
        if (!self->waits_for_press)
            training_step(&self->screen, held);
    }
}

void training_toggle_pause(Training *self) {
    self->paused = !self->paused && !self->waits_for_press;
    self->waits_for_press = false;
}

static void hold_still(Training *self) {
    self->paused = true;
    self->waits_for_press = false;
}

void training_step_on(Training *self) {
    // From the menu no button reaches the fight, and asking for them would forget those that wait.
    const bool listens = app_top(self->app) == &self->screen;
    if (self->paused || !listens)
        training_step(&self->screen, listens ? input_take(self->app->input, 0) : 0);
    hold_still(self);
}

void training_step_back(Training *self) {
    hold_still(self);
    training_begin_rewind(self);
    training_end_rewind(self);
}

void training_cycle_speed(Training *self) {
    self->speed = (self->speed + 1) % SPEED_COUNT;
}

void training_reset(Training *self) {
    const FighterData *data = &session_tables(self->session)->fighter;
    const int32_t side = self->spot == SPOT_LEFT ? -1 : 1;
    // Unswapped, player 2 is on the right mid-stage; in a corner it is the dummy who is cornered.
    const int outer = (self->spot == SPOT_MIDDLE ? 1 : !self->human) ^ self->swapped;
    Command reset = {.kind = COMMAND_RESET};
    reset.x[outer] = side * (self->spot == SPOT_MIDDLE ? data->start_x : data->stage_edge);
    reset.x[!outer] = reset.x[outer] - side * 2 * data->start_x;
    training_command(self, &reset);
}

void training_reset_as_held(Training *self) {
    const Buttons held = input_held(self->app->input, 0);
    if (buttons_has(held, BUTTON_LEFT) || buttons_has(held, BUTTON_RIGHT))
        self->spot = buttons_has(held, BUTTON_LEFT) ? SPOT_LEFT : SPOT_RIGHT;
    else if (buttons_has(held, BUTTON_DOWN))
        self->spot = SPOT_MIDDLE;
    self->swapped ^= buttons_has(held, BUTTON_UP);
    // The direction chose the spot: it must not also walk or jump away from it.
    if (held >= BUTTON_BIT(BUTTON_LEFT))
        input_clear(self->app->input);
    training_reset(self);
}

void training_save_slot(Training *self) {
    training_end_rewind(self);
    Timeline *timeline = self->session->timeline;
    SaveSlot *slot = &self->slots[self->slot];
    const int32_t tick = shown_tick(self);
    const Snapshot then = timeline_snapshot(timeline, tick);
    const Snapshot now = {*timeline_state(timeline), content_retain(timeline_content(timeline))};
    const bool same =
        then.content == now.content && memcmp(&then.state, &now.state, sizeof now.state) == 0;
    content_release(slot->snapshot.content);
    *slot = (SaveSlot){now, same ? tick : NO_TICK, self->dummy};
    session_notice(self->session, TONE_GOOD, "Slot %d saved", self->slot + 1);
}

void training_load_slot(Training *self) {
    const SaveSlot *slot = &self->slots[self->slot];
    if (!slot->snapshot.content) {
        session_notice(self->session, TONE_INFO, "Slot %d is empty: Ctrl+%d saves to it",
                       self->slot + 1, self->slot + 1);
        return;
    }
    const bool in_reach = slot->tick >= timeline_first_tick(self->session->timeline);
    training_command(self, &(Command){.kind = in_reach ? COMMAND_RESTORE : COMMAND_LOAD,
                                      .from = slot->tick,
                                      .snapshot = slot->snapshot});
    // Its luck carries on, or a random dummy would do the same after every load.
    const uint32_t random = (uint32_t)self->app->ticks * 2654435761U;
    self->dummy = slot->dummy;
    self->dummy.random = random;
    session_notice(self->session, TONE_INFO, "Slot %d loaded", self->slot + 1);
}
