#include "game/screens/join_screen.h"

#include "game/screens/online_screen.h"
#include "game/ui/field.h"

enum { ROW_ADDRESS, ROW_CODE, ROW_JOIN };

typedef struct {
    Screen screen;
    Menu menu;
    char address[SETTINGS_TEXT_SIZE];
    ClientOptions options;
    bool refused; // the address, when last tried
} JoinScreen;

static void join(JoinScreen *self, App *app) {
    if (!socket_parse_address(self->address, SETTINGS_DEFAULT_PORT, &self->options.address)) {
        self->refused = true;
        self->menu.selected = ROW_ADDRESS;
        return;
    }
    memcpy(app->settings.join_address, self->address, sizeof self->address);
    app_settings_changed(app);
    app_switch(app, online_join(app, &self->options, false));
}

// Finishing a field moves on to the next row.
static void text_row(Menu *menu, const char *label, const char *help, char *text, size_t size,
                     const char *placeholder) {
    const UiId id = ui_id(label, 0);
    const MenuRow row = menu_row(menu, label, help);
    if (row.confirmed)
        ui_focus(menu->ui, id);
    if (ui_text_field(menu->ui, id, rect_inset(row.value, 0, 5), text, size, placeholder).finished)
        menu->selected = menu->row;
}

static void draw(Screen *screen, App *app) {
    JoinScreen *self = (JoinScreen *)screen;
    Menu *menu = &self->menu;
    menu_begin(menu, app->ui, "Join");
    text_row(menu, "Address", "As the host's screen shows it. Press Enter to type.", self->address,
             sizeof self->address, "host:port");
    text_row(menu, "Join code", "The six letters and digits on the host's screen.",
             self->options.code, sizeof self->options.code, "none");
    if (menu_action(menu, "Join the match",
                    "You play with the host's weapons. Traffic is not encrypted."))
        join(self, app);
    if (menu_end(menu))
        app_pop(app);
    SocketAddress ignored;
    self->refused &= !socket_parse_address(self->address, SETTINGS_DEFAULT_PORT, &ignored);
    if (self->refused)
        banner_draw(app->canvas, MENU_SIDE, TONE_ERROR, NULL,
                    "Type the host's address, such as 192.168.1.20:7743.");
}

static JoinScreen *push(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw, .destroy = screen_free};
    JoinScreen *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    app_push(app, &self->screen);
    return self;
}

void join_screen_show(App *app) {
    memcpy(push(app)->address, app->settings.join_address, SETTINGS_TEXT_SIZE);
}

void join_screen_show_for(App *app, const ClientOptions *options) {
    JoinScreen *self = push(app);
    snprintf(self->address, sizeof self->address, "%s:%d", options->address.host,
             options->address.port);
    memcpy(self->options.code, options->code, sizeof options->code);
    self->menu.selected = ROW_JOIN;
}
