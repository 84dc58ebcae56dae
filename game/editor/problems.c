// The problem list: what `rekka check` would say of the weapon as it is now.
#include "game/editor/editor.h"
#include "game/editor/look.h"

#define PROBLEM_ROW_HEIGHT 21.0F
#define PROBLEM_PADDING 3.0F

enum { PROBLEM_ROWS_SHOWN = 4 };

float problems_height(const Editor *editor) {
    const int32_t rows = SDL_min(editor->problems.count, PROBLEM_ROWS_SHOWN);
    return rows ? (float)rows * PROBLEM_ROW_HEIGHT + 2 * PROBLEM_PADDING : 0;
}

static void jump_to(Editor *editor, const Diagnostic *problem) {
    const int32_t card = outline_card_at_path(&editor->outline, problem->path);
    if (card != NO_CARD) {
        editor_select_card(editor, card);
        graph_show_card(editor, card);
    }
    inspector_reveal(editor, problem->path);
}

static void draw_problem(Editor *editor, Rect row, int32_t index) {
    Canvas *canvas = editor->canvas;
    const Diagnostic *problem = &editor->problems.items[index];
    const Color color = look_severity(problem->severity);
    const UiPointer pointer = ui_pointer(editor->ui, ui_id("problem", index), row);
    char place[JSON_PATH_SIZE];
    if (problem->line)
        snprintf(place, sizeof place, "On disk, line %d:%d", problem->line, problem->column);
    else
        snprintf(place, sizeof place, "%s", problem->path);
    canvas_rect(canvas, row, pointer.hovered ? THEME_CONTROL : 0);
    editor_hint(editor, row, "%s", problem->message);

    rect_cut_left(&row, 10);
    text_in(canvas, rect_cut_left(&row, 60),
            (TextStyle){.font = FONT_BOLD, .size = 13, .color = color},
            problem->severity == SEVERITY_ERROR ? "Error" : "Warning");
    const float width = text_in(canvas, (Rect){row.x, row.y, row.w / 3, row.h},
                                (TextStyle){.font = FONT_BOLD, .size = 13}, place);
    rect_cut_left(&row, place[0] ? width + 10 : 0);
    text_in(canvas, rect_inset(row, 2, 0), (TextStyle){.size = 13, .color = THEME_TEXT_DIM},
            problem->message);
    if (text_width(canvas, (TextStyle){.size = 13}, problem->message) > row.w - 4)
        ui_tooltip(editor->ui, row, problem->message);
    if (pointer.clicked)
        jump_to(editor, problem);
}

void problems_draw(Editor *editor, Rect area) {
    if (editor->problems.count == 0)
        return;
    const Color color = editor->problems.errors ? THEME_ERROR : THEME_WARNING;
    ui_block(editor->ui, area);
    canvas_rect(editor->canvas, area, color_mix(THEME_INK, color, 0.07F));
    canvas_rect(editor->canvas, (Rect){area.x, area.y, area.w, 1}, color_fade(color, 0.6F));
    Rect rest = ui_scroll_begin(editor->ui, ui_id("problems", 0),
                                rect_inset(area, 0, PROBLEM_PADDING), &editor->problem_scroll);
    for (Severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (int32_t i = 0; i < editor->problems.count; i++) {
            if (editor->problems.items[i].severity != severity)
                continue;
            const Rect row = rect_cut_top(&rest, PROBLEM_ROW_HEIGHT);
            if (rect_overlaps(row, area))
                draw_problem(editor, row, i);
        }
    }
    ui_scroll_end(editor->ui, &editor->problem_scroll, rest);
}
