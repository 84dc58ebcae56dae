#include "game/screens/browser_screen.h"

#include "engine/content/ds.h"
#include "game/platform/clock.h"
#include "game/screens/auto_record.h"
#include "game/screens/browser_list.h"
#include "game/screens/replay_bar.h"
#include "game/screens/replay_screen.h"
#include "game/ui/field.h"
#include "game/ui/hints.h"
#include "game/ui/popup.h"

enum { ROWS_SHOWN = 13, ROW_HEIGHT = 36, MARGIN = 76, WHEEL_ROWS = 3 };
enum { COLUMN_NAME, COLUMN_DATE, COLUMN_LENGTH, COLUMN_WEAPONS, COLUMN_KIND, COLUMNS };
static const float column_widths[COLUMNS] = {420, 200, 110, 270, 110};
#define TABLE ((Rect){MARGIN - 20, 160, CANVAS_WIDTH - 2 * MARGIN + 40, ROWS_SHOWN * ROW_HEIGHT})

typedef struct {
    Screen screen;
    BrowserEntry *entries;
    int selected, first;
    bool naming;
    char title[MAX_NAME_BYTES + 1];
    FileError error;
} Browser;

static void select_row(Browser *self, int row) {
    self->selected = SDL_max(SDL_min(row, (int)arrlen(self->entries) - 1), 0);
    self->first = SDL_clamp(self->first, self->selected - ROWS_SHOWN + 1, self->selected);
}

static void begin_naming(Browser *self, App *app) {
    if (arrlen(self->entries) == 0)
        return;
    self->naming = true;
    self->error.text[0] = '\0';
    SDL_utf8strlcpy(self->title, browser_title(&self->entries[self->selected]).text,
                    sizeof self->title);
    ui_focus(app->ui, ui_id("recording name", 0));
}

static bool browser_event(Screen *screen, App *app, const SDL_Event *event) {
    Browser *self = (Browser *)screen;
    if (self->naming)
        return false;
    if (event_is_key(event, SDL_SCANCODE_F2) || event_is_pad_button(event, SDL_CONTROLLER_BUTTON_Y))
        begin_naming(self, app);
    else if (event_is_key(event, SDL_SCANCODE_PAGEDOWN) ||
             event_is_pad_button(event, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER))
        select_row(self, self->selected + ROWS_SHOWN);
    else if (event_is_key(event, SDL_SCANCODE_PAGEUP) ||
             event_is_pad_button(event, SDL_CONTROLLER_BUTTON_LEFTSHOULDER))
        select_row(self, self->selected - ROWS_SHOWN);
    else
        return false;
    return true;
}

static void draw_cells(Canvas *canvas, Rect row, TextStyle style, const char *const *cells) {
    rect_cut_left(&row, MARGIN - TABLE.x);
    for (int column = 0; column < COLUMNS; column++) {
        Rect cell = rect_cut_left(&row, column_widths[column]);
        cell.w -= 12;
        text_in(canvas, cell, style, cells[column]);
    }
}

static void draw_entry(Canvas *canvas, Rect row, BrowserEntry *entry, bool selected) {
    const RecordingSummary *summary = &entry->summary;
    char date[CLOCK_STAMP_SIZE];
    char length[CLOCK_TEXT_SIZE] = "–";
    char weapons[sizeof summary->weapons + 8] = "";
    browser_summarize(entry);
    clock_date_text(entry->modified_ns, date);
    if (entry->readable && summary->ticks >= 0)
        replay_clock_text(summary->ticks, length);
    if (summary->weapons[0][0] && summary->weapons[1][0])
        snprintf(weapons, sizeof weapons, "%s vs %s", summary->weapons[0], summary->weapons[1]);
    if (selected)
        canvas_slant(canvas, rect_inset(row, 0, 2), 8, color_fade(THEME_ACCENT_DEEP, 0.9F),
                     color_fade(THEME_HOVER, 0.4F));
    draw_cells(canvas, row,
               (TextStyle){.font = selected ? FONT_BOLD : FONT_REGULAR,
                           .size = 17,
                           .color = selected || entry->kept ? THEME_TEXT : THEME_TEXT_DIM},
               (const char *[]){browser_title(entry).text, date, length,
                                entry->readable ? weapons : "not a recording",
                                entry->kept ? "Kept" : "Automatic"});
}

// Returns whether a row was chosen with the mouse. A first click only selects.
static bool draw_table(Browser *self, Ui *ui) {
    const int count = (int)arrlen(self->entries);
    const float notches = ui_wheel(ui, ui_id("recordings", 0), TABLE);
    select_row(self, self->selected - (int)(notches * WHEEL_ROWS));
    Rect rest = TABLE;
    bool chosen = false;
    draw_cells(ui_canvas(ui), (Rect){rest.x, rest.y - 30, rest.w, 28},
               (TextStyle){.font = FONT_BOLD, .size = 14, .color = THEME_ACCENT},
               (const char *[]){"Name", "Date", "Length", "First weapons", ""});
    for (int i = self->first; i < count && i < self->first + ROWS_SHOWN; i++) {
        const Rect row = rect_cut_top(&rest, ROW_HEIGHT);
        if (ui_pointer(ui, ui_id("recording", i), row).clicked) {
            chosen = self->selected == i;
            self->selected = i;
        }
        draw_entry(ui_canvas(ui), row, &self->entries[i], i == self->selected);
    }
    if (count == 0)
        text_in(ui_canvas(ui), rest, (TextStyle){.size = 20, .align = ALIGN_CENTER},
                "No recordings yet. Every fight that you play will be here.");
    else
        text_printf(ui_canvas(ui), (Point){CANVAS_WIDTH - MARGIN, 78},
                    (TextStyle){.color = THEME_TEXT_DIM, .align = ALIGN_RIGHT}, "%d of %d",
                    self->selected + 1, count);
    return chosen;
}

static void ask_for_name(Browser *self, App *app) {
    Ui *ui = app->ui;
    const UiId id = ui_id("recording name", 0);
    Rect body = ui_dialog_begin(ui, "Keep this recording as", 460, 58);
    ui_text_field(ui, id, rect_cut_top(&body, 30), self->title, sizeof self->title, "A name");
    text_in(app->canvas, body, (TextStyle){.color = THEME_ERROR}, self->error.text);
    const int answer = ui_dialog_end(ui, (const char *[]){"Keep", "Cancel"}, 2);
    if (answer == 0 && !browser_keep(&self->entries[self->selected], self->title, &self->error))
        ui_focus(ui, id);
    else if (answer >= 0)
        self->naming = false;
}

static Nav draw_footer(Browser *self, App *app) {
    static const Hint keys[] = {
        {"Enter", "Watch", 0}, {"F2", "Keep, rename", 0}, {"Esc", "Back", 0}};
    static const Hint pad[] = {{"A", "Watch", 0}, {"Y", "Keep, rename", 0}, {"B", "Back", 0}};
    char text[PATH_SIZE + 128];
    snprintf(text, sizeof text, "The newest %d automatic recordings stay, and every kept one: %s",
             AUTO_RECORD_MAX_FILES, auto_record_kept_folder().text);
    text_in(app->canvas, (Rect){MARGIN, 640, CANVAS_WIDTH - 2 * MARGIN, 24},
            (TextStyle){.color = THEME_TEXT_DIM}, text);
    const int clicked = hints_draw_buttons(app->ui, (Point){MARGIN, 692},
                                           ui_pad_is_in_use(app->ui) ? pad : keys, 3);
    if (clicked == 1)
        begin_naming(self, app);
    return clicked == 0 ? NAV_CONFIRM : clicked == 2 ? NAV_BACK : ui_nav(app->ui);
}

static void browser_draw(Screen *screen, App *app) {
    Browser *self = (Browser *)screen;
    canvas_gradient(app->canvas, CANVAS_STAGE, THEME_PANEL, THEME_INK);
    menu_draw_title(app->canvas, "Replays");
    const bool chosen = draw_table(self, app->ui);
    const Nav nav = draw_footer(self, app);
    if (self->naming)
        ask_for_name(self, app);
    else if (nav == NAV_BACK)
        app_pop(app);
    else if ((chosen || nav == NAV_CONFIRM) && arrlen(self->entries) > 0)
        replay_screen_show_file(app, self->entries[self->selected].path);
    else
        select_row(self, self->selected + (nav == NAV_DOWN) - (nav == NAV_UP));
}

static void browser_destroy(Screen *screen, App *app) {
    browser_list_free(((Browser *)screen)->entries);
    screen_free(screen, app);
}

void browser_screen_show(App *app) {
    static const ScreenType type = {
        .overlay = true, .event = browser_event, .draw = browser_draw, .destroy = browser_destroy};
    Browser *self = memory_alloc(sizeof *self);
    *self = (Browser){.screen.type = &type, .entries = browser_list()};
    app_push(app, &self->screen);
}
