#include "game/screens/editor_screen.h"

#include "engine/content/ds.h"
#include "game/editor/look.h"
#include "game/screens/editor_state.h"

#define TOOLBAR_HEIGHT 38.0F
#define STATUS_HEIGHT 24.0F

typedef struct {
    Screen screen;
    Workbench *bench;
} EditorScreen;

static Workbench *bench_of(Screen *screen) {
    return ((EditorScreen *)screen)->bench;
}

static bool event(Screen *screen, App *app, const SDL_Event *event) {
    Editor *editor = workbench_editor(bench_of(screen));
    if (event_is_key(event, SDL_SCANCODE_TAB) && !ui_mouse_is_held(app->ui))
        app_pop(app);
    else if (event_is_key(event, SDL_SCANCODE_ESCAPE) && editor && editor->preview.picking)
        editor->preview.picking = false;
    else
        return false;
    return true;
}

static void tick(Screen *screen, App *app) {
    (void)app;
    workbench_follow(bench_of(screen));
    workbench_tick_fight(bench_of(screen));
}

static void draw_unusable(const Workbench *bench, Rect area) {
    const Editor *editor = workbench_editor(bench);
    Canvas *canvas = bench->app->canvas;
    canvas_rect(canvas, area, THEME_SURFACE);
    if (!editor || (!editor->draft.document && !editor->problems.errors)) {
        look_empty(canvas, area, "Choose a weapon above, or click New to make one.");
        return;
    }
    char title[PATH_SIZE];
    char cause[DIAGNOSTIC_TEXT_SIZE];
    char text[2 * DIAGNOSTIC_TEXT_SIZE];
    snprintf(title, sizeof title, "%s cannot be edited here", path_name(editor->draft.path.text));
    diagnostic_format(diagnostics_first_error(&editor->problems), cause);
    snprintf(text, sizeof text,
             "%s\n\nMend it in a text editor, and it opens here as soon as you save. Rekka will "
             "not write to it.",
             cause);
    banner_draw(canvas, rect_centered(area, 620, 200), TONE_ERROR, title, text);
}

// Each cut leaves a line of the black ground between two panels.
static void draw_panels(Editor *editor, Rect area, Rect side) {
    Rect bottom = rect_cut_bottom(&area, roundf(fmaxf(area.h * 0.28F, 196)));
    const Rect picture = rect_cut_left(&bottom, roundf(bottom.h * 1.15F));
    rect_cut_left(&bottom, 1);
    rect_cut_bottom(&area, 1);
    const Rect problems = rect_cut_bottom(&area, problems_height(editor));
    graph_draw(editor, area);
    problems_draw(editor, problems);
    track_draw(editor, bottom);
    boxes_draw(editor, picture);
    inspector_draw(editor, side);
}

static void end_frame(Workbench *bench) {
    if (bench->current < 0)
        return;
    Desk *desk = &bench->desks[bench->current];
    editor_end_frame(desk->editor);
    const Draft *draft = &desk->editor->draft;
    if (desk->copy_offered || !draft_is_dirty(draft) || document_step_is_open(draft->document))
        return;
    desk->copy_offered = true;
    if (workbench_is_installed(desk->editor))
        workbench_ask_copy(bench);
}

static void draw(Screen *screen, App *app) {
    Workbench *bench = bench_of(screen);
    Rect area = canvas_bounds(app->canvas);
    const Rect status = rect_cut_bottom(&area, STATUS_HEIGHT);
    workbench_draw_toolbar(bench, rect_cut_top(&area, TOOLBAR_HEIGHT));
    rect_cut_top(&area, 1);
    // A multiple of 16 gives the fight's picture a whole height.
    Rect side = rect_cut_right(&area, 16 * roundf(fminf(area.w * 0.275F, area.h * 0.54F) / 16));
    rect_cut_right(&area, 1);
    workbench_draw_fight(bench, rect_cut_top(&side, side.w * 9 / 16 + FIGHT_CONTROLS_HEIGHT));
    rect_cut_top(&side, 1);
    Editor *editor = workbench_editor(bench);
    const bool usable = editor && editor_is_usable(editor);
    if (usable) {
        draw_panels(editor, area, side);
    } else {
        canvas_rect(app->canvas, side, THEME_PANEL);
        draw_unusable(bench, area);
    }
    workbench_draw_status(bench, status);
    end_frame(bench);
    if (!workbench_draw_question(bench) && usable)
        picker_draw(editor);
}

bool workbench_may_leave(Workbench *bench) {
    if (!bench || workbench_dirty_count(bench) == 0)
        return true;
    bench->question = ASK_LEAVE;
    bench->wanted = !screen_is_editor(app_base(bench->app));
    return false;
}

static bool may_leave(Screen *screen, App *app) {
    (void)app;
    return workbench_may_leave(bench_of(screen));
}

static const ScreenType type = {.title = "Editor",
                                .fills_window = true,
                                .event = event,
                                .tick = tick,
                                .draw = draw,
                                .may_leave = may_leave,
                                .destroy = screen_free};

static Workbench *workbench_of(Screen *screen) {
    Training *training = (Training *)screen;
    if (training->workbench)
        return training->workbench;
    Workbench *bench = training->workbench = memory_alloc(sizeof *bench);
    *bench = (Workbench){.app = training->app, .training = training, .current = -1};
    bench->watcher = watcher_open(workbench_folder(bench));
    workbench_find_recoverable(bench);
    return bench;
}

// The named weapon, else the one in hand, else what was being edited, else any.
static Screen *open_screen(Workbench *bench, const char *weapon) {
    const Session *session = bench->training->session;
    const Combo *combo = &session_state(session)->fighters[bench->training->human].combo;
    const char *name =
        weapon ? weapon : session_tables(session)->wheel.weapons[combo->weapon]->name;
    FileList list = workbench_list(bench);
    const char *file_name = bench->current < 0 && list.count ? list.names[0] : NULL;
    for (size_t i = 0; i < list.count; i++)
        if (name_equal(draft_name_of(list.names[i]).text, name))
            file_name = list.names[i];
    if (file_name)
        workbench_edit(bench, file_name, NULL);
    files_list_free(&list);
    bench->wanted = false;
    EditorScreen *self = memory_alloc(sizeof *self);
    *self = (EditorScreen){.screen.type = &type, .bench = bench};
    return &self->screen;
}

static Screen *open_training(App *app) {
    const bool empty = !library_content(app->library);
    if (empty) {
        DataFile *stand_in =
            data_file_load_weapon(&(Source){STAND_IN_NAME, "", "{}", 2, false}, NULL);
        library_preview(app->library, STAND_IN_NAME, stand_in);
        data_file_release(stand_in);
    }
    Screen *training = training_open(app);
    workbench_of(training)->has_stand_in = empty;
    return training;
}

Screen *editor_screen_open(App *app, const char *weapon) {
    Screen *training = open_training(app);
    app_push(app, training);
    return open_screen(workbench_of(training), weapon);
}

void editor_screen_show(App *app) {
    if (!app->library)
        return;
    if (screen_is_editor(app_base(app))) {
        app_resume(app);
    } else if (screen_is_training(app_base(app))) {
        app_resume(app);
        app_push(app, open_screen(workbench_of(app_base(app)), NULL));
    } else {
        Screen *training = open_training(app);
        workbench_of(training)->wanted = true;
        app_switch(app, training);
    }
}

bool screen_is_editor(const Screen *screen) {
    return screen && screen->type == &type;
}

Editor *editor_screen_current(Screen *screen) {
    return workbench_editor(bench_of(screen));
}

void workbench_tick_behind(Workbench *bench) {
    if (!bench)
        return;
    workbench_follow(bench);
    if (bench->wanted)
        app_push(bench->app, open_screen(bench, NULL));
}

void workbench_close(Workbench *bench) {
    if (!bench)
        return;
    while (arrlen(bench->desks) > 0)
        workbench_close_desk(bench, 0);
    if (bench->has_stand_in)
        library_preview(bench->app->library, STAND_IN_NAME, NULL);
    arrfree(bench->desks);
    files_list_free(&bench->listed);
    watcher_close(bench->watcher);
    free(bench);
}
