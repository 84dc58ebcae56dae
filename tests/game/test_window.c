// A real window under Xvfb. The program starts itself, with an argument, as the game.
#include <signal.h>
#include <stb_image.h>
#include <stdlib.h>

#include "game/ui/field.h"
#include "tests/game/display.h"
#include "tests/game/probe.h"

static Path self;

// Prints each press, and each text that is finished in its one field.
static void draw_game(App *app) {
    static char name[32] = "cut";
    static int presses;
    const Probe *probe = (Probe *)app_base(app);
    if (buttons_has(probe_held(probe, 0), BUTTON_LIGHT) && presses++ == 0) {
        puts("light");
    }
    const Rect field = {100, 100, 200, 30};
    if (ui_text_field(app->ui, ui_id("name", 0), field, name, sizeof name, NULL).finished) {
        puts(name);
    }
    fflush(stdout);
}

static int be_the_game(void) {
    App *app = app_open(&(AppOptions){0});
    if (!app) {
        return 1;
    }
    Probe *probe = probe_create();
    probe->draw = draw_game;
    app_push(app, &probe->screen);
    app_run(app);
    app_close(app);
    puts("closed");
    fflush(stdout);
    return 0;
}

// The scratch helper clears DISPLAY in the child too, so it goes as the argument.
static Process start_game(void) {
    const char *display = getenv("DISPLAY");
    return process_start(ARGS(self.text, display ? display : ""));
}

static void wait_for_output(Process game, const char *text) {
    for (int waited = 0; !strstr(process_peek(game).out, text);) {
        keep_waiting(&waited, text);
    }
}

static void real_keys_and_mouse_reach_the_fight_and_a_field(void **state) {
    (void)state;
    display_start(1280, 720);
    const Process game = start_game();
    const char *window = display_wait_for_window(game);
    assert_string_equal(XDOTOOL("getwindowname", window), "Probe - Rekka\n");
    XDOTOOL("key", "--delay", "0", "j");
    wait_for_output(game, "light\n");
    XDOTOOL("mousemove", "280", "115", "click", "1", "key", "ctrl+a", "ctrl+c", "End", "underscore",
            "ctrl+v", "2", "Return");
    wait_for_output(game, "cut_cut2\n");
    XDOTOOL("key", "Escape", "Up", "Return");
    const Outcome outcome = process_finish(game);
    assert_string_equal(outcome.out, "light\ncut_cut2\nclosed\n");
    assert_int_equal(outcome.exit_code, 0);
}

static void a_resized_window_keeps_the_stage_in_proportion(void **state) {
    (void)state;
    display_start(1280, 720);
    const Process game = start_game();
    const char *window = display_wait_for_window(game);
    XDOTOOL("windowsize", window, "640", "720");
    for (int waited = 0;
         display_pixel(320, 170) != 0xFF || display_pixel(320, 190) != THEME_SURFACE;) {
        keep_waiting(&waited, "bars above and below the stage");
    }
    assert_int_equal(process_stop(game).exit_code, 0);
}

static void an_interrupt_closes_the_game_in_good_order(void **state) {
    (void)state;
    display_start(1280, 720);
    const Process game = start_game();
    display_wait_for_window(game);
    kill(game.pid, SIGINT);
    const Outcome outcome = process_finish(game);
    assert_string_equal(outcome.out, "closed\n");
    assert_int_equal(outcome.exit_code, 0);
}

static void with_no_display_it_says_so_and_fails(void **state) {
    (void)state;
    const Outcome outcome = process_finish(start_game());
    assert_contains(outcome.err, "rekka: no display");
    assert_int_equal(outcome.exit_code, 1);
}

static Image *draw_sample(Canvas *canvas) {
    const uint8_t rgba[] = {255, 0, 0, 255, 0, 255, 0, 90, 0, 0, 255, 255, 9, 9, 9, 0};
    const Point curve[] = {{20, 20}, {300, 20}, {100, 300}, {400, 300}};
    Image *image = image_create(rgba, 2, 2, 8);
    canvas_gradient(canvas, CANVAS_STAGE, THEME_PANEL, THEME_ACCENT_DEEP);
    theme_panel(canvas, (Rect){500, 40, 300, 200}, THEME_GLASS);
    canvas_curve(canvas, curve, 5, 0xFFFFFFA0U);
    canvas_slant(canvas, (Rect){40, 400, 400, 40}, 12, THEME_INFO, THEME_GOOD);
    canvas_push(canvas, (Rect){500, 300, 333, 333});
    canvas_image(canvas, image, (SDL_Rect){0}, (Rect){450, 280, 400, 400},
                 (ImageStyle){.flip = true, .tint = 0xFFFF80C0U});
    canvas_image(canvas, image, (SDL_Rect){0}, (Rect){500, 300, 100, 100},
                 (ImageStyle){.additive = true, .nearest = true});
    canvas_pop(canvas);
    text_draw(canvas, (Point){860, 100}, (TextStyle){FONT_DISPLAY, 60, .outline = 3}, "12 hits");
    return image;
}

// Saves the sample as the graphics card would draw it; Mesa stands in for one.
static int be_the_card(const char *path) {
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    App *app = app_open(&(AppOptions){0});
    canvas_begin(app->canvas, window_begin_frame(app->window));
    draw_sample(app->canvas);
    // Mesa's own allocations would count as leaks at an ordinary exit.
    const bool saved = !canvas_is_accelerated(app->canvas) || window_save_png(app->window, path);
    scratch_remove("");
    _Exit(saved ? 0 : 1);
}

static void a_graphics_card_draws_the_same_picture(void **state) {
    (void)state;
    display_start(1280, 720);
    const Path path = scratch_path("card.png");
    assert_int_equal(process_run(ARGS(self.text, getenv("DISPLAY"), path.text)).exit_code, 0);
    SDL_Point size;
    stbi_uc *card = stbi_load(path.text, &size.x, &size.y, NULL, 3);
    if (!card) {
        skip(); // no OpenGL here
        return;
    }
    App *app = driver_open((AppOptions){0});
    canvas_begin(app->canvas, window_begin_frame(app->window));
    image_destroy(draw_sample(app->canvas));
    int differing = 0;
    for (int i = 0; i < size.x * size.y * 3; i++) {
        const Color own = driver_pixel(i / 3 % size.x, i / 3 / size.x);
        differing += abs((int)(own >> (24 - i % 3 * 8) & 0xFF) - card[i]) > 12;
    }
    stbi_image_free(card);
    driver_close(NULL);
    assert_in_range(differing, 0, 100);
}

#define window_test(function) cmocka_unit_test_setup_teardown(function, scratch_reset, display_stop)

int main(int argc, char **argv) {
    if (argc > 1) {
        setenv("DISPLAY", argv[1], 1);
        return argc > 2 ? be_the_card(argv[2]) : be_the_game();
    }
    self = path_resolve("/proc/self/exe");
    const struct CMUnitTest tests[] = {
        window_test(real_keys_and_mouse_reach_the_fight_and_a_field),
        window_test(a_resized_window_keeps_the_stage_in_proportion),
        window_test(an_interrupt_closes_the_game_in_good_order),
        window_test(with_no_display_it_says_so_and_fails),
        window_test(a_graphics_card_draws_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
