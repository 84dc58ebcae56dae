// Drawing the graph, in its own units.
#include "engine/content/ds.h"
#include "game/editor/editor.h"
#include "game/editor/look.h"

#define CARD_RADIUS 6.0F
#define CARD_FILL 0x26254AFFU
#define THUMBNAIL_WIDTH 50.0F
#define TURN 34.0F // how far a wire swings out to turn back
#define NAME_ZOOM 0.2F

enum { MAX_CURVES = 64, WIRE_SAMPLES = 24 };

typedef struct {
    Point points[MAX_CURVES][4];
    int count;
    Point at;
    float heading; // +1 is rightward
} Curves;

// Leaves level, and arrives level with that heading.
static void curve_to(Curves *curves, Point to, float heading) {
    const Point from = curves->at;
    const float pull = heading == curves->heading ? fmaxf(fabsf(to.x - from.x) * 0.55F, 16) : TURN;
    Point *points = curves->points[SDL_min(curves->count, MAX_CURVES - 1)];
    points[0] = from;
    points[1] = (Point){from.x + pull * curves->heading, from.y};
    points[2] = (Point){to.x - pull * heading, to.y};
    points[3] = curves->at = to;
    curves->count = SDL_min(curves->count + 1, MAX_CURVES);
    curves->heading = heading;
}

static void trace_wire(const Editor *editor, int32_t index, Curves *curves) {
    const Link *link = &editor->outline.links[index];
    const Rect from = editor->graph.seats[link->from].rect;
    const Rect to = editor->graph.seats[link->to].rect;
    const Point *lanes = editor->graph.wires[index].lanes;
    const bool back = to.x < from.x + from.w;
    curves->count = 0;
    curves->at = graph_port(editor, index);
    curves->heading = 1;
    for (ptrdiff_t i = 0; i < SDL_min(arrlen(lanes), MAX_CURVES / 2 - 1); i++) {
        const Point right = {lanes[i].x + CARD_WIDTH, lanes[i].y};
        curve_to(curves, back ? right : lanes[i], back ? -1 : 1);
        curve_to(curves, back ? lanes[i] : right, back ? -1 : 1);
    }
    if (back && !lanes) {
        const bool between = to.y > from.y + from.h + CARD_GAP / 2;
        const float y =
            (between ? from.y + from.h : fmaxf(from.y + from.h, to.y + to.h)) + CARD_GAP / 2;
        curve_to(curves, (Point){from.x + from.w, y}, -1);
        curve_to(curves, (Point){fminf(to.x, from.x + from.w - 1), y}, -1);
    }
    curve_to(curves, (Point){to.x - 7, to.y + CARD_HEAD_HEIGHT / 2}, 1);
}

int32_t graph_wire_at(const Editor *editor, Point point, float reach) {
    int32_t nearest = -1;
    Curves curves;
    for (int32_t i = 0; i < arrlen(editor->outline.links); i++) {
        if (editor->outline.links[i].to == NO_CARD)
            continue;
        trace_wire(editor, i, &curves);
        for (int sample = 0; sample < curves.count * WIRE_SAMPLES; sample++) {
            const Point on = curve_point(curves.points[sample / WIRE_SAMPLES],
                                         (float)(sample % WIRE_SAMPLES) / WIRE_SAMPLES);
            const float distance = hypotf(on.x - point.x, on.y - point.y);
            nearest = distance < reach ? i : nearest;
            reach = fminf(reach, distance);
        }
    }
    return nearest;
}

static bool is_in_view(const Point points[4], Rect view) {
    int beyond = ~0;
    for (int i = 0; i < 4; i++)
        beyond &= (points[i].x < view.x) | (points[i].x > view.x + view.w) << 1 |
                  (points[i].y < view.y) << 2 | (points[i].y > view.y + view.h) << 3;
    return beyond == 0;
}

static bool link_is_selected(const Editor *editor, const Link *link) {
    return link->from == editor->selection.card &&
           editor_branch_is_selected(editor, link->input, link->place);
}

static bool link_stands_out(const Editor *editor, int32_t index) {
    const Link *link = &editor->outline.links[index];
    return index == editor->graph.hovered_link || link->from == editor->selection.card ||
           link->to == editor->selection.card;
}

static void paint_wire(const Editor *editor, int32_t index, Rect view) {
    const Link *link = &editor->outline.links[index];
    const float zoom = editor->graph.zoom;
    const bool bold = link_is_selected(editor, link) || index == editor->graph.hovered_link;
    const bool dim = link->off || !graph_matches(editor, link->from);
    Color color = 0;
    Curves curves;
    trace_wire(editor, index, &curves);
    for (int i = 0; i < curves.count; i++) {
        const Point *points = curves.points[i];
        if (!is_in_view(points, view))
            continue;
        if (!color)
            color = color_mix(THEME_SURFACE, look_input(link->input, ON_ALWAYS).color,
                              dim                                      ? 0.25F
                              : bold || link_stands_out(editor, index) ? 1
                                                                       : 0.66F);
        const float width = fmaxf(bold ? 3.5F : 2, 1 / zoom);
        if (zoom < NAME_ZOOM || points[0].y == points[3].y)
            canvas_line(editor->canvas, points[0], points[3], width, color);
        else
            canvas_curve(editor->canvas, points, width, color);
    }
    if (zoom >= GRAPH_DETAIL_ZOOM)
        ui_draw_arrow(editor->canvas, (Point){curves.at.x + 2, curves.at.y}, 6, 0, color);
}

static void paint_row(const Editor *editor, int32_t index) {
    Canvas *canvas = editor->canvas;
    const Link *link = &editor->outline.links[index];
    Label input = look_input(link->input, link->on);
    Label verdict = look_verdict(editor->graph.wires[index].label, link->on);
    if (link->to == NO_CARD || link->off)
        verdict = link->off ? (Label){"off", THEME_TEXT_FAINT} : (Label){"no target", THEME_ERROR};
    if (link->own_window && link->place != NOT_LISTED && link->on == ON_ALWAYS)
        SDL_strlcat(input.text, ", timed", sizeof input.text);
    Rect row = graph_row(editor, index);
    if (link_is_selected(editor, link) || index == editor->graph.hovered_link)
        canvas_rect(canvas, rect_inset(row, 1, 0), THEME_HOVER);
    row = rect_inset(row, 8, 0);
    const TextStyle style = {
        .font = FONT_BOLD, .size = 14, .color = color_fade(input.color, link->off ? 0.5F : 1)};
    const TextStyle small = {.size = 13, .color = verdict.color, .align = ALIGN_RIGHT};
    rect_cut_left(&row, text_in(canvas, row, style, input.text) + 4);
    if (text_width(canvas, small, verdict.text) > row.w)
        look_shorten(&verdict);
    text_in(canvas, row, small, verdict.text);
    canvas_circle(canvas, graph_port(editor, index), index == editor->graph.hovered_link ? 6 : 4.5F,
                  input.color);
}

static void paint_tags(const Editor *editor, int32_t card) {
    static const char *const prefixes[ENTRY_KINDS] = {"", "air ", "switch", "air switch"};
    const Rect rect = editor->graph.seats[card].rect;
    Rect rest = {rect.x + 4, rect.y - CARD_TAG_HEIGHT, rect.w - 8, CARD_TAG_HEIGHT};
    for (ptrdiff_t i = 0; i < arrlen(editor->outline.entries) && rest.w > 30; i++) {
        const Entry *entry = &editor->outline.entries[i];
        if (entry->card != card)
            continue;
        const Label label = entry->input ? look_input(entry->input, ON_ALWAYS)
                                         : (Label){"", theme_button_color(BUTTON_SWITCH_RIGHT)};
        const TextStyle style = {.font = FONT_BOLD, .size = 13, .color = THEME_INK};
        char text[2 * LOOK_TEXT_SIZE];
        snprintf(text, sizeof text, "%s%s", prefixes[entry->kind], label.text);
        Rect tag =
            rect_cut_left(&rest, fminf(text_width(editor->canvas, style, text) + 25, rest.w));
        canvas_rounded(editor->canvas, (Rect){tag.x, tag.y, tag.w, tag.h + 6}, 4, label.color);
        ui_draw_arrow(editor->canvas, rect_center(rect_cut_left(&tag, 17)), 4, 0, THEME_INK);
        text_in(editor->canvas, tag, style, text);
        rect_cut_left(&rest, 3);
    }
}

static void paint_head(const Editor *editor, int32_t index, Rect head) {
    Canvas *canvas = editor->canvas;
    const Card *card = &editor->outline.cards[index];
    char numbers[64] = "shared by every state";
    if (card->is_defaults) {
        rect_cut_left(&head, 10);
    } else {
        const int32_t still = card->hit_count ? card->startup : card->frames / 2;
        const Sprite sprite = editor_sprite(
            editor, card, index == editor->playing_card ? editor->playing_frame : still);
        const Rect picture = rect_inset(rect_cut_left(&head, THUMBNAIL_WIDTH), 3, 3);
        look_thumbnail(editor->host.art, canvas, sprite, art_bounds(editor->host.art, sprite),
                       picture);
        rect_cut_left(&head, 2);
        if (card->hit_count)
            snprintf(numbers, sizeof numbers, "%d/%d f · %d dmg", card->startup, card->frames,
                     card->damage);
        else
            snprintf(numbers, sizeof numbers, "%d f · no hit", card->frames);
    }
    head = (Rect){head.x, head.y + 4, head.w - 4, head.h - 8};
    Rect title = rect_cut_top(&head, 20);
    rect_cut_right(&title, 8);
    if (card->hit_count > 1)
        title.w -= text_printf(canvas, (Point){title.x + title.w, title.y + 11},
                               (TextStyle){.size = 13, .color = LOOK_HIT, .align = ALIGN_RIGHT},
                               "×%d", card->hit_count);
    text_in(canvas, title, (TextStyle){.font = FONT_BOLD, .size = 16},
            card->is_defaults ? "Defaults" : card->name);
    text_in(canvas, head, (TextStyle){.size = 13.5F, .color = THEME_TEXT_DIM}, numbers);
}

static void paint_badge(Canvas *canvas, Point center, Color fill, Color ink, const char *text) {
    canvas_circle(canvas, center, 9, fill);
    text_draw(canvas, center,
              (TextStyle){.font = FONT_BOLD, .size = 14, .color = ink, .align = ALIGN_CENTER},
              text);
}

static void paint_details(const Editor *editor, int32_t index) {
    Canvas *canvas = editor->canvas;
    const Card *card = &editor->outline.cards[index];
    const Seat *seat = &editor->graph.seats[index];
    const Rect rect = seat->rect;
    const bool near = index == editor->graph.hovered_card || index == editor->selection.card;
    paint_head(editor, index, (Rect){rect.x, rect.y, rect.w, CARD_HEAD_HEIGHT});
    if (card->link_count)
        canvas_rect(canvas, (Rect){rect.x + 1, rect.y + CARD_HEAD_HEIGHT - 1, rect.w - 2, 1},
                    THEME_BORDER);
    for (int32_t i = 0; i < card->link_count; i++)
        paint_row(editor, card->first_link + i);
    paint_badge(canvas, graph_new_port(editor, index), near ? THEME_ACCENT : THEME_HOVER,
                near ? THEME_INK : THEME_TEXT_DIM, "+");
    if (seat->problem)
        paint_badge(canvas, (Point){rect.x + rect.w - 22, rect.y - 2},
                    look_severity(seat->problem->severity), THEME_INK, "!");
    char place[16];
    snprintf(place, sizeof place, "%d", preview_place_of(editor, index));
    if (editor->preview.shown && preview_place_of(editor, index))
        paint_badge(canvas, (Point){rect.x - 2, rect.y + 2}, THEME_GOOD, THEME_INK, place);
}

static void paint_card(const Editor *editor, int32_t index) {
    Canvas *canvas = editor->canvas;
    const Card *card = &editor->outline.cards[index];
    const Seat *seat = &editor->graph.seats[index];
    const float zoom = editor->graph.zoom;
    const bool playing = index == editor->playing_card;
    const Color fill = playing             ? color_mix(CARD_FILL, LOOK_PLAYING, 0.3F)
                       : card->is_defaults ? THEME_PANEL
                                           : CARD_FILL;
    const Color edge = playing                           ? LOOK_PLAYING
                       : index == editor->selection.card ? THEME_ACCENT
                       : seat->problem                   ? look_severity(seat->problem->severity)
                       : index == editor->graph.hovered_card ? THEME_TEXT_DIM
                                                             : 0;
    if (zoom < GRAPH_DETAIL_ZOOM) {
        const Color plain =
            card->entry_count ? color_mix(THEME_HOVER, THEME_INFO, 0.35F) : THEME_HOVER;
        canvas_rect(canvas, seat->rect, edge ? color_mix(THEME_HOVER, edge, 0.6F) : plain);
        if (zoom >= NAME_ZOOM)
            text_in(canvas, rect_inset(seat->rect, 6, 0),
                    (TextStyle){.size = 10 / zoom, .align = ALIGN_CENTER},
                    card->is_defaults ? "Defaults" : card->name);
        return;
    }
    if (card->entry_count)
        paint_tags(editor, index);
    const float border = (edge ? 2.0F : 1.0F) / zoom;
    canvas_rounded(canvas, seat->rect, CARD_RADIUS, edge ? edge : THEME_BORDER);
    canvas_rounded(canvas, rect_inset(seat->rect, border, border), CARD_RADIUS - 1, fill);
    paint_details(editor, index);
}

static void paint_dragged_wire(const Editor *editor) {
    Curves curves = {.at = editor->graph.wire_start, .heading = 1};
    curve_to(&curves, ui_mouse(editor->ui), 1);
    canvas_curve(editor->canvas, curves.points[0], 2.5F / editor->graph.zoom, THEME_ACCENT);
    canvas_circle(editor->canvas, curves.at, 4 / editor->graph.zoom, THEME_ACCENT);
}

void graph_paint(Editor *editor) {
    Canvas *canvas = editor->canvas;
    const Rect view = rect_inset(canvas_bounds(canvas), -CARD_TAG_HEIGHT, -CARD_TAG_HEIGHT);
    for (int on_top = 0; on_top < 2; on_top++)
        for (int32_t i = 0; i < arrlen(editor->outline.links); i++)
            if (editor->outline.links[i].to != NO_CARD && link_stands_out(editor, i) == on_top)
                paint_wire(editor, i, view);
    for (int on_top = 0; on_top < 2; on_top++) {
        for (int32_t i = 0; i < outline_card_count(&editor->outline); i++) {
            if ((i == editor->selection.card) != on_top ||
                !rect_overlaps(editor->graph.seats[i].rect, view))
                continue;
            canvas_push(canvas, view);
            canvas_fade(canvas, graph_matches(editor, i) ? 1 : 0.25F);
            paint_card(editor, i);
            canvas_pop(canvas);
        }
    }
    if (editor->graph.wiring)
        paint_dragged_wire(editor);
}
