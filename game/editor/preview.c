#include "game/editor/preview.h"

#include "engine/content/ds.h"
#include "game/editor/editor.h"
#include "game/editor/look.h"

enum { LEAD_IN_TICKS = 12, REST_TICKS = 50 };

void preview_add(Editor *editor, int32_t card) {
    Preview *preview = &editor->preview;
    if (editor->outline.cards[card].is_defaults)
        return;
    if (arrlen(preview->path) == PREVIEW_MAX_PATH)
        ui_toast(editor->ui, TONE_WARNING, "A path has at most %d states.", PREVIEW_MAX_PATH);
    else
        arrput(preview->path, editor->outline.cards[card].hash);
    preview->shown = preview->stale = true;
}

void preview_clear(Editor *editor) {
    arrfree(editor->preview.path);
    editor->preview.stale = true;
}

int32_t preview_place_of(const Editor *editor, int32_t card) {
    for (ptrdiff_t i = arrlen(editor->preview.path); i > 0; i--)
        if (editor->preview.path[i - 1] == editor->outline.cards[card].hash)
            return (int32_t)i;
    return 0;
}

// The path's states that the weapon in play has.
static int32_t find_states(const Editor *editor, const Weapon *weapon, int16_t *states) {
    const uint32_t *path = editor->preview.path;
    int32_t count = 0;
    for (ptrdiff_t i = 0; i < SDL_max(arrlen(path), 1); i++) {
        const int32_t card = path ? editor_find_card(editor, path[i]) : editor->selection.card;
        const int state =
            card == NO_CARD ? -1 : weapon_find_state(weapon, editor->outline.cards[card].name);
        if (state >= 0)
            states[count++] = (int16_t)state;
    }
    return count;
}

// A path may begin anywhere: the shortest way there comes first.
static Route plan_route(const Content *content, int weapon, const int16_t *states, int32_t count) {
    Route route = route_to_state(content, weapon, states[0]);
    Route rest = route_from_path(content->tables.weapons[weapon], states, count);
    const int32_t first = route_step_attacks(&rest.steps[0]) ? 0 : 1;
    if (route.count > 0)
        route.steps[route.count - 1].lands = rest.steps[first].lands;
    for (int32_t i = first + 1; route.count > 0 && i < rest.count; i++)
        *route_add(&route, rest.steps[i].kind, rest.steps[i].weapon, NULL) = rest.steps[i];
    route_free(&rest);
    return route;
}

// From touching distance, as the graph's labels are measured.
static State start_state(const Editor *editor) {
    const Tables *tables = &editor->content->tables;
    const Route *route = &editor->preview.route;
    Setup setup = sim_default_setup(tables);
    setup.options = (Options){.refill_health = true, .full_meter = true};
    setup.fighters[0].weapon = (uint8_t)content_find_weapon(
        editor->content, route->count ? route->steps[0].weapon : editor->draft.name.text);
    setup.fighters[0].x = -tables->fighter.push_width / 2;
    setup.fighters[1].x = setup.fighters[0].x + tables->fighter.push_width;
    return sim_start(tables, &setup);
}

static void restart(Editor *editor) {
    Preview *preview = &editor->preview;
    const State start = start_state(editor);
    if (!preview->view) {
        preview->view = fight_view_create(editor->host.art, editor->host.mixer);
        FightViewOptions *look = fight_view_options(preview->view);
        look->palettes[1] = "dummy";
        look->hud = HUD_COMBO | HUD_CALLOUTS;
        look->shake = look->flashes = false;
    }
    timeline_destroy(preview->timeline);
    preview->timeline = timeline_create(editor->content, &start);
    preview->performer = performer_start(&preview->route, 0);
    preview->rest_ticks = 0;
    fight_view_snap(preview->view, editor->content, &start);
}

static void judge(Editor *editor, const char *first_state) {
    Preview *preview = &editor->preview;
    preview->tone = first_state ? TONE_WARNING : TONE_INFO;
    if (preview->route.count == 0) {
        snprintf(preview->result, sizeof preview->result,
                 first_state ? "No root or branch leads to %s."
                             : "Select a state, or pick a path.%s",
                 first_state ? first_state : "");
        return;
    }
    const State start = start_state(editor);
    const RouteOutcome outcome = route_try(&preview->route, 0, editor->content, &start, 0);
    char fault[ROUTE_FAULT_TEXT_SIZE];
    route_fault_format(&preview->route, outcome.fault, fault);
    if (outcome.fault.kind != FAULT_NONE) {
        snprintf(preview->result, sizeof preview->result, "Drops: %s", fault);
        return;
    }
    preview->tone = TONE_GOOD;
    snprintf(preview->result, sizeof preview->result, "%s: %d hit%s, %d damage",
             outcome.hits > 1 ? "True combo" : "Performed", outcome.hits,
             outcome.hits == 1 ? "" : "s", outcome.damage);
}

// A change that leaves the route as it was does not interrupt the performance.
static void plan(Editor *editor) {
    Preview *preview = &editor->preview;
    const int weapon = content_find_weapon(editor->content, editor->draft.name.text);
    const Weapon *tables = editor->content->tables.weapons[weapon];
    int16_t states[PREVIEW_MAX_PATH];
    const int32_t count = find_states(editor, tables, states);
    char *before = preview->notation;
    route_free(&preview->route);
    preview->route = count ? plan_route(editor->content, weapon, states, count) : (Route){0};
    preview->notation = route_format(&preview->route);
    judge(editor, count ? tables->combo.states[states[0]].name : NULL);
    if (!before || strcmp(before, preview->notation) != 0)
        restart(editor);
    else if (timeline_content(preview->timeline) != editor->content)
        timeline_command(preview->timeline,
                         &(Command){.kind = COMMAND_RELOAD, .snapshot.content = editor->content});
    fight_view_options(preview->view)->muted = false;
    free(before);
    preview->stale = false;
}

void preview_tick(Editor *editor) {
    Preview *preview = &editor->preview;
    if (!editor->content)
        return;
    if (preview->stale)
        plan(editor);
    const bool done = preview->performer.finished || preview->route.count == 0;
    if (done && ++preview->rest_ticks > REST_TICKS) {
        restart(editor);
        // It is heard once after each change, and does not nag.
        fight_view_options(preview->view)->muted = true;
    }
    Content *content = timeline_content(preview->timeline);
    Buttons held[PLAYERS] = {0};
    if (preview->route.count > 0 && timeline_tick(preview->timeline) >= LEAD_IN_TICKS)
        held[0] =
            performer_buttons(&preview->performer, content, timeline_state(preview->timeline));
    const Events *events = timeline_play(preview->timeline, held);
    fight_view_tick(preview->view, content, timeline_state(preview->timeline), events);
    editor_show_playing(editor, content, &timeline_state(preview->timeline)->fighters[0]);
}

void preview_draw(Editor *editor, Rect area) {
    if (editor->content && editor->preview.view)
        fight_view_draw(editor->preview.view, editor->canvas, area);
    else if (!editor->content)
        look_empty(editor->canvas, area, "This weapon plays once its errors are mended.");
}

void preview_free(Preview *preview) {
    arrfree(preview->path);
    route_free(&preview->route);
    free(preview->notation);
    timeline_destroy(preview->timeline);
    fight_view_destroy(preview->view);
}
