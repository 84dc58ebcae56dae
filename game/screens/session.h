// A live fight: a timeline that grows, its picture and its recording, on weapons that follow their
// files. Training, versus, trials and the editor each supply only the buttons.
//
//     each tick:   session_follow(session);                 paused or not
//                  session_play(session, held);             unless paused
//     each frame:  session_draw(session, CANVAS_STAGE);
//                  session_draw_messages(session, SESSION_MESSAGES);
#pragma once

#include "game/screens/app.h"
#include "game/screens/recording_file.h"
#include "game/view/fight_view.h"

// Under the HUD, between the two combo counts.
#define SESSION_MESSAGES ((Rect){280, FIGHT_HUD_BOTTOM + 4, 720, 132})

enum { SESSION_NOTICE_SIZE = 512 };

// Zero is two fresh players on the library's weapons, unrecorded.
typedef struct {
    // One word in lower case, for the automatic recording's name: "training". NULL records nothing.
    const char *kind;
    Role roles[PLAYERS]; // they choose the palettes and names, which the caller may then change
    const Setup *setup;  // on library_content(app->library)
    // In place of a setup: play on from this timeline's cursor. The session takes it over, and its
    // weapons stay in play until the library next changes.
    Timeline *timeline;
    bool fixed_weapons; // ignores the library's changes
    // The timeline stays an online client's, which moves it and tells the view. The session only
    // draws, and records as far as session_record says.
    bool predicted;
} SessionOptions;

typedef struct {
    // To read. Change the timeline through the functions below, as the recording follows it.
    App *app;
    Timeline *timeline;
    FightView *view;
    Role roles[PLAYERS];
    Path recording_path; // empty if there is none

    // The session's own.
    RecordingFile *recording;
    bool named, predicted, fixed_weapons;
    Content *followed;  // the library's, when last looked at
    bool quiet_reloads; // no notice of them: the screen shows what has changed
    char notice[SESSION_NOTICE_SIZE];
    Tone notice_tone;
    int64_t notice_until_ns;
} Session;

Session *session_open(App *app, const SessionOptions *options);

// Ends the recording. Takes NULL.
void session_close(Session *session);

// Gives a view the palettes and names that go with these roles.
void session_dress(FightView *view, const Role roles[PLAYERS]);

// Reloads if the library has changed, and returns whether it had.
bool session_follow(Session *session);

// Runs, shows and records one tick. The events last until the next call. NULL once the timeline is
// full, which it tells the user.
const Events *session_play(Session *session, const Buttons held[PLAYERS]);

// Records the ticks before `tick`, which are final. session_play does this itself.
void session_record(Session *session, int32_t tick);

// A reset, restore, load or change of options, shown at once. False if the timeline is full.
bool session_command(Session *session, const Command *command);

// The fight, with the user's settings for shake and flashes.
void session_draw(Session *session, Rect area);

// From the top of `area`: the banner of a file that fails to load, for as long as it does, then the
// latest notice, unless it is a quiet one and there is no room. Returns the height used.
float session_draw_messages(Session *session, Rect area);

// A quiet line that fades: "Slot 1 saved".
PRINTF_LIKE(3, 4) void session_notice(Session *session, Tone tone, const char *format, ...);

static inline const State *session_state(const Session *session) {
    return timeline_state(session->timeline);
}

static inline const Tables *session_tables(const Session *session) {
    return &timeline_content(session->timeline)->tables;
}
