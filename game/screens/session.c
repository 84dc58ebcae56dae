#include "game/screens/session.h"

#include <stdlib.h>
#include <string.h>

#include "game/platform/clock.h"
#include "game/screens/auto_record.h"
#include "game/view/asset_check.h"

// The least of the past that a much reloaded fight can still rewind through. The ticks include
// those that the recording has yet to write.
enum { KEPT_TICKS = 2 * TICKS_PER_SECOND, KEPT_COMMANDS = 200 };

#define NOTICE_HEIGHT 38.0F
#define NOTICE_FADE_NS (300 * NS_PER_MS)
#define NOTICE_NS_A_LETTER (40 * NS_PER_MS)

void session_notice(Session *session, Tone tone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    va_end(arguments);
    session->notice_tone = tone;
    session->notice_until_ns = 0; // timed from when it is first drawn
}

static void report_recording(Session *session, const char *outcome, const FileError *error) {
    const char *path = session->recording_path.text;
    if (path[0])
        session_notice(session, TONE_ERROR, "%s: %s; %s", path, error->text, outcome);
    else
        session_notice(session, TONE_ERROR, PATHS_NO_HOME "; %s", outcome);
    fprintf(stderr, "rekka: %s\n", session->notice);
    if (session->named)
        session->app->exit_code = 1;
}

static void start_recording(Session *session, const char *kind) {
    AppOptions *options = &session->app->options;
    session->named = options->record_path != NULL;
    if (session->named) {
        session->recording_path = path_from(options->record_path);
        options->record_path = NULL;
    } else if (!options->default_settings) {
        const Path folder = auto_record_folder();
        auto_record_prune(folder.text, AUTO_RECORD_MAX_FILES - 1);
        session->recording_path = auto_record_new_path(folder.text, kind);
    } else {
        return;
    }
    FileError error;
    const char *path = session->recording_path.text;
    if (session->named || files_make_folders(path_folder(path).text, &error))
        session->recording =
            recording_file_create(path, session->timeline, session->roles, kind, &error);
    if (!session->recording) {
        report_recording(session, "this run is not recorded", &error);
        session->recording_path = (Path){0};
    }
}

void session_dress(FightView *view, const Role roles[PLAYERS]) {
    static const char *const palettes[PLAYERS] = {"p1", "p2"};
    FightViewOptions *look = fight_view_options(view);
    for (int player = 0; player < PLAYERS; player++) {
        const Role role = roles[player];
        look->palettes[player] = role == ROLE_DUMMY ? "dummy" : palettes[player];
        if (role != ROLE_PLAYER)
            look->names[player] = role == ROLE_DUMMY ? "Dummy" : "CPU";
    }
}

static void show_state(Session *session) {
    fight_view_snap(session->view, timeline_content(session->timeline), session_state(session));
}

static Timeline *start_timeline(Content *content, const Setup *given) {
    const Setup setup = given ? *given : sim_default_setup(&content->tables);
    const State start = sim_start(&content->tables, &setup);
    return timeline_create(content, &start);
}

Session *session_open(App *app, const SessionOptions *options) {
    Content *local = app_content(app);
    Session *session = memory_alloc(sizeof *session);
    session->app = app;
    session->predicted = options->predicted;
    session->fixed_weapons = options->fixed_weapons;
    session->followed = local ? content_retain(local) : NULL;
    session->timeline =
        options->timeline ? options->timeline : start_timeline(local, options->setup);
    timeline_truncate(session->timeline);
    memcpy(session->roles, options->roles, sizeof session->roles);
    session->view = fight_view_create(app->art, app->mixer);
    fight_view_options(session->view)->predicted = options->predicted;
    session_dress(session->view, session->roles);
    show_state(session);
    if (options->kind)
        start_recording(session, options->kind);
    return session;
}

void session_close(Session *session) {
    if (!session)
        return;
    FileError error;
    if (!recording_file_close(session->recording, timeline_tick(session->timeline), &error))
        report_recording(session, "the recording lacks its end", &error);
    fight_view_destroy(session->view);
    if (!session->predicted)
        timeline_destroy(session->timeline);
    content_release(session->followed);
    free(session);
}

static void report_full(Session *session) {
    session_notice(session, TONE_ERROR,
                   "This fight has reached its limit of %d hours or %d resets, rewinds and "
                   "reloads. Start a new one from the menu.",
                   TIMELINE_MAX_HOURS, TIMELINE_MAX_COMMANDS);
}

bool session_command(Session *session, const Command *command) {
    if (!timeline_command(session->timeline, command)) {
        report_full(session);
        return false;
    }
    // These two leave everyone where they stand, so the camera and the sparks carry on.
    if (command->kind == COMMAND_RELOAD || command->kind == COMMAND_OPTIONS)
        fight_view_correct(session->view, timeline_content(session->timeline),
                           session_state(session));
    else
        show_state(session);
    return true;
}

static void find_warnings(const App *app, const DataFile *weapon, Diagnostics *out) {
    const Diagnostics *problems = library_problems(app->library);
    for (const Diagnostic *one = problems->items; one < problems->items + problems->count; one++)
        if (one->severity == SEVERITY_WARNING && strcmp(one->file, weapon->source.path) == 0)
            diagnostics_add(out, SEVERITY_WARNING, one->file, NULL, "%s: %s", one->path,
                            one->message);
    asset_check_weapon(app->assets_folder.text, weapon, out);
}

static void announce_weapon(Session *session, const Content *before, const char *name) {
    const Content *after = session->followed;
    const int at = content_find_weapon(after, name);
    if (at < 0) {
        session_notice(session, TONE_INFO, "%s removed", name);
        return;
    }
    const char *verb = content_find_weapon(before, name) < 0 ? "added" : "reloaded";
    Diagnostics warnings = {0};
    find_warnings(session->app, after->weapons[at], &warnings);
    const Diagnostic *first = warnings.items;
    if (warnings.count)
        session_notice(session, TONE_WARNING, "%s %s, with %d warning%s: %s%s%s", name, verb,
                       warnings.count, warnings.count > 1 ? "s" : "", first->path,
                       first->path[0] ? ": " : "", first->message);
    else
        session_notice(session, TONE_GOOD, "%s %s", name, verb);
    diagnostics_clear(&warnings);
}

static void announce_reload(Session *session, const Content *before) {
    const char *names[2 * MAX_WEAPONS];
    const int count = content_changed_weapons(before, session->followed, names);
    if (count == 1)
        announce_weapon(session, before, names[0]);
    else if (count > 1)
        session_notice(session, TONE_GOOD, "%d weapons reloaded", count);
    else if (!data_file_same(before->fighter, session->followed->fighter))
        session_notice(session, TONE_GOOD, FIGHTER_FILE " reloaded");
}

bool session_follow(Session *session) {
    Content *latest = app_content(session->app);
    if (session->fixed_weapons || latest == session->followed)
        return false;
    content_release(session->followed);
    session->followed = content_retain(latest);
    const Content *before = timeline_content(session->timeline);
    if (!session_command(session, &(Command){.kind = COMMAND_RELOAD, .snapshot.content = latest}))
        return false;
    if (!session->quiet_reloads)
        announce_reload(session, before);
    timeline_forget(session->timeline, timeline_tick(session->timeline) - KEPT_TICKS,
                    KEPT_COMMANDS);
    return true;
}

void session_record(Session *session, int32_t tick) {
    FileError error;
    if (session->recording && !recording_file_follow(session->recording, tick, &error))
        report_recording(session, "the recording stops here", &error);
}

const Events *session_play(Session *session, const Buttons held[PLAYERS]) {
    const Events *events = timeline_play(session->timeline, held);
    if (!events) {
        report_full(session);
        return NULL;
    }
    fight_view_tick(session->view, timeline_content(session->timeline), session_state(session),
                    events);
    session_record(session, timeline_tick(session->timeline));
    return events;
}

void session_draw(Session *session, Rect area) {
    FightViewOptions *look = fight_view_options(session->view);
    look->shake = session->app->settings.shake;
    look->flashes = session->app->settings.flashes;
    fight_view_draw(session->view, session->app->canvas, area);
}

// A brief one has no title, which leaves room for a warning under it.
static float draw_banner(const Session *session, Rect area, bool brief) {
    const App *app = session->app;
    Diagnostics problems = {0};
    const bool local = app->library && !(session->predicted && session->fixed_weapons);
    const Diagnostics *data = local ? library_problems(app->library) : &problems;
    art_problems(app->art, &problems);
    const int32_t errors = problems.errors + (data == &problems ? 0 : data->errors);
    float height = 0;
    if (errors) {
        Diagnostic first = *diagnostics_first_error(data->errors ? data : &problems);
        char title[DIAGNOSTIC_TEXT_SIZE];
        char text[DIAGNOSTIC_TEXT_SIZE];
        snprintf(title, sizeof title,
                 errors > 1 ? "%s needs mending (1 of %d errors)" : "%s needs mending",
                 path_name(first.file), errors);
        // The folder would crowd out the cause.
        first.file += path_name(first.file) - first.file;
        diagnostic_format(&first, text);
        height = banner_draw(app->canvas, area, TONE_ERROR, brief ? NULL : title, text) + 6;
    }
    diagnostics_clear(&problems);
    return height;
}

static float draw_notice(Session *session, Rect area) {
    Canvas *canvas = session->app->canvas;
    const int64_t now_ns = session->app->now_ns;
    if (!session->notice_until_ns)
        session->notice_until_ns = now_ns + (int64_t)strlen(session->notice) * NOTICE_NS_A_LETTER +
                                   (session->notice_tone >= TONE_WARNING ? 4 : 1) * NS_PER_SECOND;
    if (!session->notice[0] || now_ns >= session->notice_until_ns)
        return 0;
    const float width = fminf(text_width(canvas, (TextStyle){0}, session->notice) + 38, area.w);
    canvas_push(canvas, canvas_bounds(canvas));
    canvas_fade(canvas, (float)(session->notice_until_ns - now_ns) / (float)NOTICE_FADE_NS);
    const float height = banner_draw(canvas, rect_centered(area, width, area.h),
                                     session->notice_tone, NULL, session->notice);
    canvas_pop(canvas);
    return height + 6;
}

float session_draw_messages(Session *session, Rect area) {
    const bool warns =
        session->notice[0] && session->notice_tone >= TONE_WARNING &&
        (!session->notice_until_ns || session->app->now_ns < session->notice_until_ns);
    const bool crowded = warns && area.h > 0 && area.h < SESSION_MESSAGES.h;
    const float banner = draw_banner(session, area, crowded);
    if (area.h > 0 && area.h - banner < NOTICE_HEIGHT && session->notice_tone < TONE_WARNING)
        session->notice[0] = '\0';
    area.y += banner;
    if (area.h > 0)
        area.h = fmaxf(area.h - banner, NOTICE_HEIGHT);
    return banner + draw_notice(session, area);
}
