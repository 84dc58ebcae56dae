#include "engine/content/utf8.h"
#include "tests/game/driver.h"

#define WHITE 0xFFFFFFFFU
#define BLACK 0x000000FFU

static App *app;

static Canvas *blank(int width, int height) {
    app = driver_open((AppOptions){.width = width, .height = height});
    canvas_begin(app->canvas, window_begin_frame(app->window));
    canvas_push_stage(app->canvas, canvas_bounds(app->canvas));
    return app->canvas;
}

// How many pixels' worth of red lie in the area.
static int ink(SDL_Rect area) {
    int sum = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            sum += (int)(driver_pixel(x, y) >> 24);
        }
    }
    return (sum + 127) / 255;
}

static void shapes_cover_their_true_area(void **state) {
    (void)state;
    Canvas *canvas = blank(0, 0);
    canvas_circle(canvas, (Point){100.3F, 100.7F}, 50, WHITE);
    assert_in_range(ink((SDL_Rect){0, 0, 200, 200}), 7830, 7860);
    canvas_slant(canvas, (Rect){210, 10, 110, 20}, -10, WHITE, WHITE);
    assert_in_range(ink((SDL_Rect){200, 0, 200, 200}), 1998, 2002);
    canvas_line(canvas, (Point){410, 10}, (Point){470, 90}, 4, WHITE);
    assert_in_range(ink((SDL_Rect){400, 0, 200, 200}), 392, 408);
    canvas_outline(canvas, (Rect){610, 10, 100, 50}, 0, 2, WHITE);
    assert_int_equal(ink((SDL_Rect){600, 0, 200, 200}), 100 * 50 - 96 * 46);
}

static void a_translucent_ring_is_even_all_the_way_round(void **state) {
    (void)state;
    canvas_arc(blank(0, 0), (Point){200.5F, 200.5F}, 100, 0, 1, 8, 0xFFFFFF80U);
    for (int step = 0; step < 2000; step++) {
        const double angle = step * M_PI / 1000;
        const Color color =
            driver_pixel(200 + (int)lround(100 * cos(angle)), 200 + (int)lround(100 * sin(angle)));
        assert_in_range(color >> 24, 127, 129);
    }
}

static void an_image_is_placed_flipped_tinted_and_blended(void **state) {
    (void)state;
    const uint8_t rgba[] = {255, 0, 0, 255, 0, 255, 0, 0, 0, 0, 255, 255};
    Image *image = image_create(rgba, 3, 1, sizeof rgba);
    Canvas *canvas = blank(0, 0);
    const SDL_Rect all = {0};
    canvas_image(canvas, image, all, (Rect){10.4F, 10, 3, 1}, (ImageStyle){0});
    assert_int_equal(driver_pixel(10, 10), 0xFF0000FF);
    assert_int_equal(driver_pixel(11, 10), BLACK);
    canvas_image(canvas, image, all, (Rect){10, 10, 3, 1},
                 (ImageStyle){.flip = true, .additive = true, .tint = 0xFFFFFF80U});
    assert_int_equal(driver_pixel(10, 10), 0xFF0080FF);
    canvas_image(canvas, image, all, (Rect){0, 20, 300, 9}, (ImageStyle){0});
    // Halfway to a clear pixel is half as red, with none of that pixel's hidden green.
    assert_in_range(driver_pixel(100, 24) >> 24, 124, 130);
    assert_int_equal(driver_pixel(100, 24) & 0xFFFF00U, 0);
    assert_int_equal(driver_pixel(299, 28), 0x0000FFFF);
    image_destroy(image);
}

static float wild_number(uint32_t *seed) {
    static const float odd[] = {0, 1e-9F, -1e9F, 1e9F, 1e30F, INFINITY, NAN, 0.5F};
    *seed = *seed * 1664525U + 1013904223U;
    const uint32_t bits = *seed >> 8;
    return bits % 8 == 0 ? odd[bits / 8 % 8] : (float)(bits % 5000) / 10 - 100;
}

static void nothing_escapes_the_clip_whatever_the_numbers(void **state) {
    (void)state;
    uint8_t rgba[7 * 5 * 4];
    memset(rgba, 200, sizeof rgba);
    Image *image = image_create(rgba, 7, 5, 7 * 4);
    Canvas *canvas = blank(0, 0);
    canvas_push(canvas, (Rect){50, 50, 100, 100});
    for (uint32_t round = 0, seed = 1; round < 4000; round++) {
        Point p[4];
        for (int i = 0; i < 4; i++) {
            p[i].x = wild_number(&seed);
            p[i].y = wild_number(&seed);
        }
        const Rect rect = {p[0].x, p[0].y, p[1].x, p[1].y};
        canvas_gradient_across(canvas, rect, WHITE, 0);
        canvas_rounded(canvas, rect, p[2].x, WHITE);
        canvas_outline(canvas, rect, p[2].x, p[2].y / 20, WHITE);
        canvas_slant(canvas, rect, p[2].x, WHITE, BLACK);
        canvas_ellipse(canvas, rect, WHITE);
        canvas_polygon(canvas, p, 3, WHITE);
        canvas_curve(canvas, p, 3, WHITE);
        canvas_arc(canvas, p[0], p[1].x, p[2].x, p[2].y, p[3].x / 20, WHITE);
        canvas_image(canvas, image, (SDL_Rect){0}, rect,
                     (ImageStyle){.flip = round & 1, .nearest = round & 2});
        text_in(canvas, rect, (TextStyle){.outline = 2}, "Rekka");
    }
    assert_true(ink((SDL_Rect){50, 50, 100, 100}) > 5000);
    canvas_rect(canvas, CANVAS_STAGE, BLACK);
    assert_int_equal(ink((SDL_Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}), 0);
    image_destroy(image);
}

static void text_is_as_sharp_in_a_large_window(void **state) {
    (void)state;
    text_draw(blank(2560, 1440), (Point){10, 50}, (TextStyle){.size = 40, .color = WHITE}, "I");
    int solid = 0;
    int soft = 0;
    for (int x = 0; x < 100; x++) {
        solid += driver_pixel(x, 100) == WHITE;
        soft += driver_pixel(x, 100) != WHITE && driver_pixel(x, 100) != BLACK;
    }
    assert_in_range(solid, 6, 9);
    assert_in_range(soft, 0, 2);
}

static void a_tool_gets_more_room_in_a_larger_window_but_not_on_hidpi(void **state) {
    (void)state;
    static const struct {
        int width, height;
        float density, units;
    } cases[] = {
        {1920, 1080, 1, 1920}, {2560, 1440, 2, 1280}, {3840, 2160, 1, 1920}, {640, 360, 1, 1280}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Canvas *canvas = blank(cases[i].width, cases[i].height);
        WindowFrame frame = window_begin_frame(app->window);
        frame.density = cases[i].density;
        canvas_begin(canvas, frame);
        const Point corner = {(float)frame.width / frame.density, 0};
        assert_float_equal(canvas_bounds(canvas).w, cases[i].units, 0.01);
        assert_float_equal(canvas_from_window(canvas, corner).x, cases[i].units, 0.01);
    }
}

static void long_text_is_shortened_or_wrapped_to_its_room(void **state) {
    (void)state;
    Canvas *canvas = blank(0, 0);
    const TextStyle style = {.size = 20};
    const float line = text_line_height(style);
    const float two_words = text_width(canvas, style, "light light");
    assert_in_range(text_in(canvas, (Rect){0, 0, 90, 30}, style, "light light light"), 75, 90);
    assert_int_equal(text_wrapped_height(canvas, two_words, style, "light light light"), 2 * line);
    assert_int_equal(text_wrapped_height(canvas, 500, style, "a\n\nb"), 3 * line);
    assert_int_equal(text_wrapped_height(canvas, 1, style, "é\xFFz"), 3 * line);
    assert_int_equal(text_wrapped(canvas, (Rect){0, 50, 90, 60}, style, "a\nb\nc\nd"), 2 * line);
    assert_int_equal(ink((SDL_Rect){91, 0, 200, 200}) + ink((SDL_Rect){0, 110, 200, 90}), 0);
}

static void bytes_that_are_not_utf8_each_read_as_one_mark(void **state) {
    (void)state;
    const char *const broken[] = {"\x80",
                                  "\xC3",
                                  "\xC0\x80",
                                  "\xE2\x86",
                                  "\xED\xA0\x80",
                                  "\xF4\x90\x80\x80",
                                  "\xFF\xBF\xBF\xBF"};
    for (size_t i = 0; i < SDL_arraysize(broken); i++) {
        const char *at = broken[i];
        for (size_t byte = 0; byte < strlen(broken[i]); byte++) {
            assert_int_equal(utf8_next(&at), UTF8_REPLACEMENT);
        }
        assert_int_equal(*at, '\0');
    }
    for (const char *at = "aé→😀"; *at;) {
        const char *start = at;
        char bytes[UTF8_MAX_BYTES];
        const size_t size = utf8_encode(utf8_next(&at), bytes);
        assert_int_equal(size, at - start);
        assert_memory_equal(bytes, start, size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driver_test(shapes_cover_their_true_area),
        driver_test(a_translucent_ring_is_even_all_the_way_round),
        driver_test(an_image_is_placed_flipped_tinted_and_blended),
        driver_test(nothing_escapes_the_clip_whatever_the_numbers),
        driver_test(text_is_as_sharp_in_a_large_window),
        driver_test(a_tool_gets_more_room_in_a_larger_window_but_not_on_hidpi),
        driver_test(long_text_is_shortened_or_wrapped_to_its_room),
        driver_test(bytes_that_are_not_utf8_each_read_as_one_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
