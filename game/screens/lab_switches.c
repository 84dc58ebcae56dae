#include "game/screens/lab_switches.h"

bool lab_switches_event(App *app, const SDL_Event *event) {
    for (int overlay = 0; overlay < LAB_OVERLAY_COUNT; overlay++) {
        if (event_is_key(event, (SDL_Scancode)(SDL_SCANCODE_F1 + overlay))) {
            app->settings.overlays[overlay] = !app->settings.overlays[overlay];
            app_settings_changed(app);
            return true;
        }
    }
    return false;
}

void lab_switches_menu(App *app, Menu *menu) {
    const bool *overlays = app->settings.overlays;
    menu_heading(menu, "Show");
    for (const SettingRow *row = setting_rows; row < setting_rows + setting_row_count; row++) {
        bool *value = setting_value(&app->settings, row);
        if (value >= overlays && value < overlays + LAB_OVERLAY_COUNT &&
            menu_toggle(menu, row->label, row->help, value))
            app_settings_changed(app);
    }
}
