#include "game/screens/host_screen.h"

#include "game/screens/online_screen.h"
#include "game/ui/field.h"

typedef struct {
    Screen screen;
    Menu menu;
} HostScreen;

static void start_hosting(App *app) {
    char reason[SOCKET_REASON_SIZE];
    online_stop_hosting(app_base(app));
    Screen *screen =
        online_host(app, &(SocketAddress){SOCKET_EVERYWHERE, app->settings.host_port}, reason);
    if (screen)
        app_switch(app, screen);
    else
        ui_toast(app->ui, TONE_ERROR, "Could not host: %s.", reason);
}

static void draw(Screen *screen, App *app) {
    Menu *menu = &((HostScreen *)screen)->menu;
    const UiId port = ui_id("host port", 0);
    menu_begin(menu, app->ui, "Host");
    const bool starts =
        menu_action(menu, "Start hosting",
                    "Best of three on your weapons, which reload for both of you as you save them. "
                    "Only someone with the join code can get in.");
    const MenuRow row = menu_row(menu, "Port", "The UDP port that the other player connects to.");
    if (row.confirmed)
        ui_focus(app->ui, port);
    if (ui_number_field(app->ui, port, rect_inset(row.value, 0, 5), &app->settings.host_port, 1,
                        SOCKET_MAX_PORT)
            .changed)
        app_settings_changed(app);
    if (menu_end(menu))
        app_pop(app);
    else if (starts)
        start_hosting(app);
}

void host_screen_show(App *app) {
    static const ScreenType type = {.overlay = true, .draw = draw, .destroy = screen_free};
    HostScreen *self = memory_alloc(sizeof *self);
    self->screen.type = &type;
    app_push(app, &self->screen);
}
