#include "tests/game/showing.h"

#include "game/screens/library.h"

static Showing showing;

static void draw(Screen *screen, App *app) {
    (void)screen;
    art_update(showing.art);
    fight_view_draw(showing.view, app->canvas, showing.area);
}

static const ScreenType type = {.title = "Showing", .draw = draw, .destroy = screen_free};

static Content *load_content(const char *weapon_text) {
    scratch_write("blade.json", weapon_text);
    Diagnostics problems = {0};
    DataFile *fighter = library_load_fighter(SHIPPED_ASSETS "/fighter.json", NULL);
    DataFile *weapon = library_load_weapon(scratch_path("blade.json").text, &problems);
    if (!weapon)
        fail_msg("%s", diagnostics_first_error(&problems)->message);
    Content *content = content_create(fighter, &weapon, 1);
    diagnostics_clear(&problems);
    data_file_release(fighter);
    data_file_release(weapon);
    return content;
}

Showing *showing_open(const char *assets_folder, const char *weapon_text) {
    App *app = driver_open((AppOptions){0});
    Screen *screen = memory_alloc(sizeof *screen);
    screen->type = &type;
    showing = (Showing){.art = art_open(assets_folder), .area = CANVAS_STAGE};
    showing.view = fight_view_create(showing.art, NULL);
    showing.content = load_content(weapon_text);
    Setup setup = sim_default_setup(&showing.content->tables);
    setup.fighters[0].x = -70;
    setup.fighters[1].x = 70;
    showing.state = sim_start(&showing.content->tables, &setup);
    fight_view_snap(showing.view, showing.content, &showing.state);
    art_wait(showing.art);
    app_push(app, screen);
    return &showing;
}

int showing_close(void **state) {
    fight_view_destroy(showing.view);
    art_close(showing.art);
    content_release(showing.content);
    showing = (Showing){0};
    return driver_close(state);
}

void showing_run(int ticks, Buttons p1, Buttons p2) {
    while (ticks-- > 0) {
        sim_step(&showing.content->tables, &showing.state, (Buttons[]){p1, p2}, &showing.events);
        fight_view_tick(showing.view, showing.content, &showing.state, &showing.events);
    }
}

uint32_t showing_draw(void) {
    driver_frames(1);
    uint32_t digest = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y += 3)
        for (int x = 0; x < CANVAS_WIDTH; x += 3)
            digest = digest * 16777619U ^ driver_pixel(x, y);
    return digest;
}
