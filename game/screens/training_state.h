// Inside training: what its files share.
#pragma once

#include "engine/agents/cpu.h"
#include "engine/agents/dummy.h"
#include "game/screens/loop.h"
#include "game/screens/training.h"
#include "game/view/lab/lab.h"

enum { SAVE_SLOTS = 4, SPEED_COUNT = 4, DUMMY_MEMORY_TICKS = 4096, NO_TICK = -1 };

typedef enum { SPOT_MIDDLE, SPOT_LEFT, SPOT_RIGHT, SPOT_COUNT } Spot;

typedef struct {
    Snapshot snapshot; // retained; no content while the slot is empty
    int32_t tick;      // that has this very state, or NO_TICK
    Dummy dummy;
} SaveSlot;

// The dummy as it was at a tick, so that a rewind takes it back too.
typedef struct {
    int32_t tick;
    Dummy dummy;
} DummyMemory;

// The user's latest combo, as ticks of the timeline.
typedef struct {
    int32_t from, to; // `to` may lie ahead
    int32_t hits;
    int32_t calm_tick, jump_tick; // the latest with nothing going on; with a reset or a rewind
} LastCombo;

// The route search's latest result, as training shows it.
typedef struct {
    int32_t serial; // of the result
    int64_t since_ns;
    int32_t turn; // how often F9 has been pressed since the user last played
    int weapon;   // held at the first of those
    const Finding *shown;
    bool playing;
    int32_t first_tick, commands; // of the timeline, when it began
} RouteNews;

typedef struct {
    Screen screen;
    App *app;
    Session *session;
    Lab *lab;
    struct Workbench *workbench; // the editor's open weapons; NULL until it is first shown
    int human;

    bool paused, waits_for_press;
    int speed; // an index: see training_speed_names
    int32_t slow_ticks, dead_ticks;
    int32_t rewound_to; // the tick on show while rewind is held, else NO_TICK
    int32_t rewind_held_ticks;
    int spot;     // Spot
    bool swapped; // player 1 resets to the right, or into the corner
    int slot;
    SaveSlot slots[SAVE_SLOTS];
    LastCombo combo;

    Loop loop;
    bool marking; // a stretch for it, since `mark_tick`
    int32_t mark_tick;
    Buttons loop_held; // by the user on the last tick: a new press stops the loop

    RouteNews routes;

    DummyPlan plan;
    Dummy dummy;
    DummyMemory dummy_memory[DUMMY_MEMORY_TICKS];
    Cpu *cpu;
    int cpu_level;
    int32_t cpu_routes; // see scout_teach
    bool taping;        // the user has the dummy's buttons
    int taping_slot;
    Tape taped;
} Training;

// --- training_time.c

extern const char *const training_speed_names[SPEED_COUNT];

// Sixty times a second: runs a tick, or rewinds one, or does nothing, as the controls say.
void training_pass_time(Training *self);

// Ends a rewind, then gives the command, and brings the lab and the dummy along.
void training_command(Training *self, const Command *command);

void training_toggle_pause(Training *self);
void training_step_on(Training *self);
void training_step_back(Training *self);
void training_cycle_speed(Training *self);

// While it is held the fight only looks as it did. Letting go makes that true, with one restore.
void training_begin_rewind(Training *self);
void training_end_rewind(Training *self);

// To the chosen spot. The second lets a held direction choose it first.
void training_reset(Training *self);
void training_reset_as_held(Training *self);

void training_save_slot(Training *self);
void training_load_slot(Training *self);

// --- training_dummy.c

// Both players' buttons for the next tick, on which the user holds `held`.
void training_buttons(Training *self, Buttons held, Buttons both[PLAYERS]);

// Puts the dummy back as it was at `tick`, or, for NO_TICK, to rest.
void training_recall_dummy(Training *self, int32_t tick);

void training_toggle_taping(Training *self);
void training_toggle_playback(Training *self);

// Has the dummy carry on, once, with what its side did after the timeline's cursor.
void training_tape_the_rest(Training *self, Timeline *timeline);

// Sets it up as the menu last did, in this run or an earlier one.
void training_restore_dummy(Training *self);

void training_dummy_menu(Training *self, Menu *menu);

// "Crouches · blocks always"; empty for a dummy that only stands.
void training_describe_dummy(const Training *self, char *text, size_t size);

// --- training_combo.c

void last_combo_tick(LastCombo *combo, const Timeline *timeline, const Events *events, int player);
void last_combo_jump(LastCombo *combo, int32_t tick);
void training_keep_combo(Training *self);

// --- training_loop.c

// Marks the start of a stretch, then its end, then stops the loop.
void training_toggle_loop(Training *self);
void training_toggle_exact(Training *self);

// After a look at the library: a reload starts the loop again at once.
void training_loop_follow(Training *self);

// Both players' buttons for the next tick, if the loop has them.
bool training_loop_buttons(Training *self, Buttons held, Buttons both[PLAYERS]);

void training_loop_menu(Training *self, Menu *menu);

// --- training_routes.c

// Each tick: takes note of a new result of the route search.
void training_follow_routes(Training *self);
void training_draw_routes(const Training *self, Rect area);

// Plays what the search has just found, and on each further call the next thing.
void training_show_route(Training *self);

// Both players' buttons for the next tick, if a route is being shown.
bool training_route_buttons(Training *self, Buttons held, Buttons both[PLAYERS]);

// --- training_keys.c

bool training_event(Screen *screen, App *app, const SDL_Event *event);
void training_draw_hints(const Training *self);
void training_show_keys(Training *self);

// --- training_options.c

void training_options(Screen *screen, App *app, Menu *menu);

// A row that chooses the weapon in a player's hands.
void training_weapon_row(Training *self, Menu *menu, int player);
