// Training's page of the menu. It has all that the keys do, so a pad alone is enough.
#include "game/screens/lab_switches.h"
#include "game/screens/online_lag.h"
#include "game/screens/training_state.h"

void training_weapon_row(Training *self, Menu *menu, int player) {
    Content *content = timeline_content(self->session->timeline);
    Command load = {.kind = COMMAND_LOAD, .snapshot = {*session_state(self->session), content}};
    Combo *combo = &load.snapshot.state.fighters[player].combo;
    const char *names[MAX_WEAPONS];
    int weapon = combo->weapon;
    for (int32_t i = 0; i < content->weapon_count; i++)
        names[i] = content->wheel[i]->name;
    if (menu_choice(menu, "Weapon", "The one in its hands.", names, content->weapon_count,
                    &weapon)) {
        combo_interrupt(combo);
        combo->weapon = (uint8_t)weapon;
        training_command(self, &load);
    }
}

static void position_rows(Training *self, Menu *menu) {
    static const char *const spots[SPOT_COUNT] = {"Middle", "Left corner", "Right corner"};
    bool resets = menu_choice(menu, "Position", "Where a reset puts both fighters.", spots,
                              SPOT_COUNT, &self->spot);
    resets |= menu_toggle(menu, "Swap sides", "In a corner, this puts you against the wall.",
                          &self->swapped);
    if (resets)
        training_reset(self);
}

static void gauge_rows(Training *self, Menu *menu) {
    Command change = {.kind = COMMAND_OPTIONS, .options = session_state(self->session)->options};
    Options *options = &change.options;
    bool refills = options->refill_health;
    bool full = options->full_meter;
    bool changed =
        menu_toggle(menu, "Health refills",
                    "When a combo ends. Without it, a knockout resets the fight.", &refills);
    changed |=
        menu_toggle(menu, "Meter stays full", "Without it, meter is earned and spent.", &full);
    options->refill_health = refills;
    options->full_meter = full;
    if (changed)
        training_command(self, &change);
}

static void time_rows(Training *self, Menu *menu) {
    menu_heading(menu, "Time");
    menu_choice(menu, "Speed", "O. Slow motion; your presses wait for the next frame.",
                training_speed_names, SPEED_COUNT, &self->speed);
    menu_toggle(menu, "Paused", "P. The fight stays still when the menu closes.", &self->paused);
    const MenuRow step = menu_row(menu, "Step a frame", "Left and right step back and on.");
    text_in(self->app->canvas, step.value,
            (TextStyle){FONT_BOLD, 17, step.text.color, .align = ALIGN_CENTER}, "‹ back · on ›");
    if (step.step < 0)
        training_step_back(self);
    else if (step.step > 0 || step.confirmed)
        training_step_on(self);
}

static void resuming_row(Training *self, Menu *menu, const char *label, const char *help,
                         void (*act)(Training *self)) {
    if (menu_action(menu, label, help)) {
        act(self);
        app_resume(self->app);
    }
}

static void slot_rows(Training *self, Menu *menu) {
    char texts[SAVE_SLOTS][16];
    const char *names[SAVE_SLOTS];
    for (int i = 0; i < SAVE_SLOTS; i++) {
        snprintf(texts[i], sizeof texts[i], "%d: %s", i + 1,
                 self->slots[i].snapshot.content ? "saved" : "empty");
        names[i] = texts[i];
    }
    menu_choice(menu, "Slot", "A slot holds one moment of the fight.", names, SAVE_SLOTS,
                &self->slot);
    resuming_row(self, menu, "Save to the slot", "Ctrl+1 to Ctrl+4.", training_save_slot);
    resuming_row(self, menu, "Load the slot", "1 to 4. The weapons stay as they are now.",
                 training_load_slot);
}

void training_options(Screen *screen, App *app, Menu *menu) {
    Training *self = (Training *)screen;
    training_end_rewind(self);
    training_dummy_menu(self, menu);
    menu_heading(menu, "Fight");
    position_rows(self, menu);
    gauge_rows(self, menu);
    resuming_row(self, menu, "Reset", "R, or Back on a pad.", training_reset);
    resuming_row(self, menu, "Keep the last combo", "C. Saves it as a recording of its own.",
                 training_keep_combo);
    resuming_row(self, menu, "Show a found route", "F9. A new infinite, else this weapon's best.",
                 training_show_route);
    if (menu_action(menu, "Play with lag", "Feel online play alone, behind a simulated link."))
        app_switch(app, lag_open(app, (LinkQuality){.lag_ms = LAG_USUAL_MS},
                                 self->plan.action == DUMMY_CPU ? LAG_FIRST_CPU + self->cpu_level
                                                                : LAG_DUMMY_STANDS));
    time_rows(self, menu);
    slot_rows(self, menu);
    training_loop_menu(self, menu);
    lab_switches_menu(app, menu);
    menu_heading(menu, "Help");
    if (menu_action(menu, "Shortcuts", "H. Every key and pad button of training."))
        training_show_keys(self);
}
