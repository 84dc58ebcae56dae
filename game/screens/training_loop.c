// Training's side of the loop: marking a stretch, and handing the fighters to it.
#include "game/screens/training_state.h"

static void begin_pass(Training *self) {
    const Command command = loop_begin_pass(&self->loop, self->session);
    training_command(self, &command);
}

static bool start_loop(Training *self, int32_t from, int32_t to) {
    Timeline *timeline = self->session->timeline;
    if (from < timeline_first_tick(timeline))
        return false;
    Take take = take_create(timeline, from, SDL_min(to, timeline_tick(timeline)), self->human);
    if (take.route.count == 0) {
        take_free(&take);
        return false;
    }
    loop_start(&self->loop, take);
    loop_follow(&self->loop, self->session);
    self->loop_held = BUTTONS_ALL;
    self->paused = self->waits_for_press = false;
    begin_pass(self);
    session_notice(self->session, TONE_INFO,
                   "Save a weapon file to run this again on it. F8 or any button stops the loop.");
    return true;
}

static bool start_on_last_combo(Training *self) {
    return self->combo.hits > 0 && start_loop(self, self->combo.from, self->combo.to);
}

static void loop_last_combo(Training *self) {
    self->marking = false;
    loop_stop(&self->loop, self->session);
    if (!start_on_last_combo(self))
        session_notice(self->session, TONE_INFO, "There is no combo to loop yet");
}

void training_toggle_loop(Training *self) {
    training_end_rewind(self);
    const int32_t now = timeline_tick(self->session->timeline);
    if (self->loop.running) {
        loop_stop(&self->loop, self->session);
    } else if (!self->marking) {
        self->marking = true;
        self->mark_tick = now;
        session_notice(self->session, TONE_INFO,
                       "Play, then press F8 to loop it. F8 at once loops your last combo.");
    } else {
        self->marking = false;
        if (!start_loop(self, self->mark_tick, now) && !start_on_last_combo(self))
            session_notice(self->session, TONE_INFO, "You made no attack, so there is no loop");
    }
}

void training_toggle_exact(Training *self) {
    loop_set_exact(&self->loop, !self->loop.exact);
    if (self->loop.running)
        begin_pass(self);
    session_notice(self->session, TONE_INFO, "The loop %s",
                   self->loop.exact ? "plays your exact presses" : "re-times your presses");
}

void training_loop_follow(Training *self) {
    if (self->marking && timeline_tick(self->session->timeline) - self->mark_tick >= LOOP_MAX_TICKS)
        training_toggle_loop(self);
    if (loop_follow(&self->loop, self->session))
        begin_pass(self);
}

bool training_loop_buttons(Training *self, Buttons held, Buttons both[PLAYERS]) {
    if (!self->loop.running)
        return false;
    const bool pressed = held & ~self->loop_held;
    self->loop_held = held;
    LoopTurn turn = pressed ? LOOP_LEFT : loop_buttons(&self->loop, self->session, both);
    if (turn == LOOP_PASS_OVER) {
        begin_pass(self);
        turn = loop_buttons(&self->loop, self->session, both);
    }
    if (turn != LOOP_PLAYS)
        loop_stop(&self->loop, self->session);
    return turn == LOOP_PLAYS;
}

void training_loop_menu(Training *self, Menu *menu) {
    static const char *const timings[] = {"Re-timed", "Exact"};
    const char *label = self->loop.running ? "Stop the loop"
                        : self->marking    ? "End the loop here"
                                           : "Start a loop here";
    int timing = self->loop.exact;
    menu_heading(menu, "Loop");
    if (menu_action(menu, label, "F8. It repeats, and runs again on each weapon file you save.")) {
        training_toggle_loop(self);
        app_resume(self->app);
    }
    if (menu_action(menu, "Loop the last combo", "F8 twice.")) {
        loop_last_combo(self);
        app_resume(self->app);
    }
    if (menu_choice(menu, "Presses", "X. Re-timed presses follow the route when frame data moves.",
                    timings, 2, &timing))
        training_toggle_exact(self);
}
