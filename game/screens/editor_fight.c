// The fight beside the panels: training's own, or the loop.
#include "engine/content/ds.h"
#include "game/editor/look.h"
#include "game/screens/editor_state.h"
#include "game/ui/hints.h"

static void equip(Workbench *bench, const Editor *editor) {
    Training *training = bench->training;
    Content *content = timeline_content(training->session->timeline);
    const int weapon = content_find_weapon(content, editor->draft.name.text);
    Command load = {.kind = COMMAND_LOAD, .snapshot = {*session_state(training->session), content}};
    Combo *combo = &load.snapshot.state.fighters[training->human].combo;
    bench->needs_equip = weapon < 0;
    if (weapon < 0 || weapon == combo->weapon)
        return;
    combo_interrupt(combo);
    combo->weapon = (uint8_t)weapon;
    training_command(training, &load);
}

// The live fight runs on behind the loop, so that each edit reaches it and its recording at once.
void workbench_tick_fight(Workbench *bench) {
    Training *training = bench->training;
    Editor *editor = workbench_editor(bench);
    const Buttons held = input_take(bench->app->input, 0);
    if (editor && held)
        editor->preview.shown = editor->preview.picking = false;
    FightViewOptions *look = fight_view_options(training->session->view);
    const bool muted = look->muted;
    look->muted |= editor && editor->preview.shown;
    training->session->quiet_reloads = true;
    training_step(&training->screen, held);
    training->session->quiet_reloads = false;
    look->muted = muted;
    if (!editor)
        return;
    if (bench->needs_equip)
        equip(bench, editor);
    if (editor->preview.shown)
        preview_tick(editor);
    else
        editor_show_playing(editor, timeline_content(training->session->timeline),
                            &session_state(training->session)->fighters[training->human]);
}

static void draw_play_controls(Workbench *bench, Editor *editor, Rect tools, Rect caption) {
    static const Button buttons[] = {BUTTON_LIGHT, BUTTON_HEAVY, BUTTON_SOUL, BUTTON_DODGE};
    Hint hints[SDL_arraysize(buttons)];
    const Rect reset = rect_cut_right(&tools, 60);
    editor_hint(editor, reset, "Puts the fighters back, with this weapon in your hands (R).");
    if (ui_button(editor->ui, reset, "Reset", UI_PLAIN) || ui_key(editor->ui, SDLK_r, 0)) {
        training_reset(bench->training);
        bench->needs_equip = true;
    }
    for (size_t i = 0; i < SDL_arraysize(buttons); i++)
        hints[i] = hint_for_button(bench->app->input, 0, buttons[i]);
    hints_draw(editor->canvas, rect_center(caption), ALIGN_CENTER, hints, SDL_arraysize(hints));
}

static void draw_loop_controls(Editor *editor, Rect tools, Rect caption) {
    Preview *preview = &editor->preview;
    if (ui_button(editor->ui, rect_cut_right(&tools, 60), "Clear",
                  preview->path ? UI_PLAIN : UI_DISABLED))
        preview_clear(editor);
    if (!editor->content)
        return;
    ui_tooltip(editor->ui, caption, preview->notation);
    editor_hint(editor, caption, "%s", preview->result);
    text_in(editor->canvas, rect_cut_top(&caption, caption.h / 2), (TextStyle){.size = 13},
            preview->notation ? preview->notation : "");
    text_in(editor->canvas, caption,
            (TextStyle){.font = FONT_BOLD, .size = 13, .color = tone_color(preview->tone)},
            preview->result);
}

static void draw_controls(Workbench *bench, Editor *editor, Rect area) {
    Preview *preview = &editor->preview;
    Rect tools = rect_inset(rect_cut_top(&area, 32), 6, 3);
    const Rect tabs = rect_cut_left(&tools, 130);
    int mode = preview->shown;
    editor_hint(editor, tabs,
                "Play with keys or pad, or watch the selected state or a path performed over and "
                "over while you edit.");
    ui_tabs(editor->ui, tabs, (const char *[]){"Play", "Loop"}, 2, &mode);
    preview->shown = mode;
    rect_cut_left(&tools, 6);
    const Rect pick = rect_cut_left(&tools, 96);
    editor_hint(editor, pick,
                "Then click states in the graph, in the order in which to play them.");
    if (ui_button(editor->ui, pick, preview->picking ? "Done" : "Pick a path",
                  preview->picking ? UI_PRIMARY : UI_PLAIN)) {
        preview->picking = !preview->picking;
        preview->shown = true;
        if (preview->picking)
            preview_clear(editor);
    }
    preview->picking &= preview->shown;
    if (preview->shown)
        draw_loop_controls(editor, tools, rect_inset(area, 10, 1));
    else
        draw_play_controls(bench, editor, tools, area);
}

void workbench_draw_fight(Workbench *bench, Rect area) {
    Editor *editor = workbench_editor(bench);
    const Rect controls = rect_cut_bottom(&area, FIGHT_CONTROLS_HEIGHT);
    canvas_rect(bench->app->canvas, controls, THEME_PANEL);
    if (editor && editor->preview.shown) {
        preview_draw(editor, area);
    } else {
        // At this size the rest of the HUD could not be read.
        FightViewOptions *look = fight_view_options(bench->training->session->view);
        const unsigned hud = look->hud;
        look->hud &= HUD_COMBO | HUD_CALLOUTS | HUD_HEALTH;
        session_draw(bench->training->session, area);
        look->hud = hud;
        // Of other files and the recording. This weapon's own troubles are in the problem list.
        if (editor && !editor->problems.errors && editor_is_usable(editor) &&
            !draft_is_dirty(&editor->draft))
            session_draw_messages(bench->training->session, rect_inset(area, 8, 8));
    }
    if (editor)
        draw_controls(bench, editor, controls);
}
