#include "game/screens/settings_screen.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/memory.h"
#include "game/screens/app.h"

typedef struct {
    Screen screen;
    Menu menu;
} SettingsScreen;

static bool add_setting(Menu *menu, Settings *settings, const SettingRow *row) {
    if (row->kind == SETTING_SWITCH) {
        return menu_toggle(menu, row->label, row->help, setting_value(settings, row));
    }
    return row->kind == SETTING_NUMBER &&
           menu_slider(menu, row->label, row->help, setting_value(settings, row),
                       (MenuRange){row->min, row->max, row->step, row->unit});
}

static void draw(Screen *screen, App *app) {
    Menu *menu = &((SettingsScreen *)screen)->menu;
    const char *group = "";
    menu_begin(menu, app->ui, "Settings");
    for (const SettingRow *row = setting_rows; row < setting_rows + setting_row_count; row++) {
        if (!row->group) {
            continue;
        }
        if (strcmp(row->group, group) != 0) {
            group = row->group;
            menu_heading(menu, group);
        }
        if (add_setting(menu, &app->settings, row)) {
            app_settings_changed(app);
        }
    }
    if (menu_end(menu)) {
        app_pop(app);
    }
}

void settings_screen_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw, .destroy = screen_free};
    SettingsScreen *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    app_push(app, &self->screen);
}
