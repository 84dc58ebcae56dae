#include <stb_image_write.h>

#include "game/view/asset_check.h"
#include "tests/engine/weapons.h"
#include "tests/game/process.h"
#include "tests/game/showing.h"

#define SHARED_SHEETS REKKA_SOURCE_DIR "/../shared/sheets/"
#define WEAPON(look, state)                                                                        \
    "{" look ", \"roots\": {\"ground\": {\"light\": \"cut\"}},"                                    \
    "\"states\": {\"cut\": {\"frames\": 20" state "}}}"
#define SQUARE(image)                                                                              \
    "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 4}}], \"meta\": {\"image\": " \
    "\"" image "\", \"frameTags\": [{\"name\": \"idle\", \"from\": 0, \"to\": 0}]}}"
#define BIG_SQUARE "\"sheet\": \"art/hero.json\", \"scale\": 1000, \"pixel_art\": true"

static const Color BLUE = 0x0000FFFF, GREEN = 0x00FF00FF, RED = 0xFF0000FF;

static void write_square(const char *name, int side, Color color) {
    uint8_t rgba[4 * 4 * 4];
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = (uint8_t)(color >> (24 - i % 4 * 8));
    assert_true(stbi_write_png(scratch_path(name).text, side, side, 4, rgba, 0));
}

static Color color_at(const Showing *showing, float x, float y) {
    showing_draw();
    Point place = fight_view_to_screen(showing->view, (Point){x, y});
    return driver_pixel((int)place.x, (int)place.y);
}

static const char *text_of(Diagnostics *problems) {
    const char *text = problems_text(problems);
    diagnostics_clear(problems);
    return text;
}

static const char *warnings_for(const char *weapon_text, bool local) {
    Path path = scratch_path("blade.json");
    DataFile *weapon = data_file_load_weapon(
        &(Source){"blade", path.text, weapon_text, strlen(weapon_text), local}, NULL);
    assert_non_null(weapon);
    Diagnostics problems = {0};
    asset_check_weapon(SHIPPED_ASSETS, weapon, &problems);
    assert_int_equal(problems.errors, 0);
    data_file_release(weapon);
    return text_of(&problems);
}

static void a_weapon_sets_its_sheets_scale_origin_and_filtering(void **unused) {
    (void)unused;
    scratch_write("art/hero.json", SQUARE("C:\\\\Users\\\\artist\\\\Square.PNG"));
    write_square("art/square.png", 4, GREEN);
    Showing *showing = showing_open(SHIPPED_ASSETS, WEAPON(BIG_SQUARE ", \"origin\": [0, 14]", ""));
    assert_int_equal(color_at(showing, -69, 139), GREEN);
    assert_int_equal(color_at(showing, -32, 102), GREEN);
    assert_int_not_equal(color_at(showing, -72, 120), GREEN);
    assert_int_not_equal(color_at(showing, -50, 98), GREEN);
    assert_int_equal(color_at(showing, 32, 120), GREEN); // mirrored
    ArtClip walk = art_clip(showing->art, showing->content->weapons[0], "walk");
    assert_ptr_equal(walk.sheet, art_sheet(showing->art, NULL));
    assert_true(walk.sprite.scale == 1);
}

static void a_saved_sheet_shows_and_a_broken_one_keeps_the_last_good_picture(void **unused) {
    (void)unused;
    scratch_write("art/hero.json", SQUARE("hero.png"));
    write_square("art/hero.png", 4, GREEN);
    Showing *showing = showing_open(SHIPPED_ASSETS, WEAPON(BIG_SQUARE, ""));
    Diagnostics problems = {0};
    assert_int_equal(color_at(showing, -70, 20), GREEN);
    write_square("art/hero.png", 2, RED);
    art_wait(showing->art);
    art_problems(showing->art, &problems);
    assert_contains(text_of(&problems), "is 2 by 2 pixels, and the sheet's frame 0 lies outside");
    assert_int_equal(color_at(showing, -70, 20), GREEN);
    write_square("art/hero.png", 4, RED);
    art_wait(showing->art);
    art_problems(showing->art, &problems);
    assert_string_equal(text_of(&problems), "");
    assert_int_equal(color_at(showing, -70, 20), RED);
}

static void a_palette_recolours_one_player_and_reloads(void **unused) {
    (void)unused;
    scratch_write("art/hero.json", SQUARE("hero.png"));
    write_square("art/hero.png", 4, BLUE);
    scratch_write("assets/palettes.json", "{\"p2\": [{\"hue\": [220, 260], \"to_hue\": 0}]}");
    Showing *showing = showing_open(scratch_path("assets").text, WEAPON(BIG_SQUARE, ""));
    assert_int_equal(color_at(showing, -70, 20), BLUE);
    assert_int_equal(color_at(showing, 70, 20), RED);
    scratch_write("assets/palettes.json", "{\"p2\": [{\"hue\": [220, 260], \"to_hue\": 120}]}");
    assert_int_equal(color_at(showing, 70, 20), GREEN);
    scratch_write("assets/palettes.json", "{\"p2\": [{\"hue\": [220, 260], \"to_hew\": 0}]}");
    assert_int_equal(color_at(showing, 70, 20), GREEN);
    Diagnostics problems = {0};
    art_problems(showing->art, &problems);
    assert_contains(text_of(&problems),
                    "p2[0].to_hew: error: unknown key; did you mean \"to_hue\"");
}

static void a_band_may_wrap_past_red_and_leaves_greys_and_other_hues_alone(void **unused) {
    (void)unused;
    scratch_write("palettes.json",
                  "{\"a\": [{\"hue\": [330, 30], \"to_hue\": 240, \"value\": 50}]}");
    Palettes palettes;
    assert_true(palettes_read(scratch_path("palettes.json").text, &palettes, NULL));
    uint8_t colors[][2][3] = {{{200, 0, 0}, {0, 0, 100}},
                              {{200, 40, 0}, {20, 0, 100}},
                              {{200, 0, 40}, {0, 20, 100}},
                              {{200, 180, 180}, {200, 180, 180}},
                              {{0, 200, 0}, {0, 200, 0}}};
    for (size_t i = 0; i < sizeof colors / sizeof *colors; i++) {
        palette_map(palettes_find(&palettes, "A"), colors[i][0]);
        assert_memory_equal(colors[i][0], colors[i][1], 3);
    }
}

static void a_misspelt_sheet_clip_or_sound_warns_with_the_nearest_name(void **unused) {
    (void)unused;
    assert_string_equal(warnings_for(WEAPON("\"sheet\": \"Sword\"",
                                            ", \"clip\": \"Attack\", \"sound\": \"Sword_Swing\""),
                                     true),
                        "");
    assert_contains(warnings_for(WEAPON("\"sheet\": \"swrod\"", ""), true),
                    "did you mean \"sword\"");
    assert_contains(warnings_for(WEAPON("\"sheet\": \"sword\"", ", \"clip\": \"crouhc\""), true),
                    "blade.json: states.cut.clip: warning: the sheet has no clip \"crouhc\"; did "
                    "you mean \"crouch\"");
    assert_contains(warnings_for(WEAPON("\"order\": 1", ", \"sound\": \"spear_swign\""), true),
                    "did you mean \"spear_swing\"");
}

static void a_sound_that_cannot_be_read_warns_once(void **unused) {
    (void)unused;
    scratch_write("assets/sounds/zap_1.wav", "not a sound");
    scratch_write("blade.json", WEAPON("\"switch_sound\": \"zap\"", ", \"sound\": \"Zap\""));
    const char *warnings = RUN_REKKA("check", "blade.json", "--assets", "assets").err;
    assert_contains(warnings, "switch_sound: warning: assets/sounds/zap_1.wav: is not a WAV file");
    assert_null(strstr(warnings, "states.cut.sound"));
}

static void a_weapon_from_elsewhere_cannot_name_a_path(void **unused) {
    (void)unused;
    scratch_write("art/hero.json", SQUARE("hero.png"));
    write_square("art/hero.png", 4, GREEN);
    assert_string_equal(warnings_for(WEAPON(BIG_SQUARE, ""), true), "");
    assert_contains(warnings_for(WEAPON(BIG_SQUARE, ""), false), "not a sheet's plain name");
}

static void an_image_that_claims_to_be_huge_is_refused_by_its_header(void **unused) {
    (void)unused;
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\x40\0";
    scratch_write("art/hero.json", SQUARE("hero.png"));
    assert_true(files_write(scratch_path("art/hero.png").text, header, sizeof header, NULL));
    assert_contains(warnings_for(WEAPON(BIG_SQUARE, ""), true), "16384 by 16384 pixels; the limit");
    scratch_write("art/hero.png", "not a picture");
    assert_contains(warnings_for(WEAPON(BIG_SQUARE, ""), true), "hero.png: is not a PNG");
}

static void real_exports_give_their_clips_or_the_reason_why_not(void **unused) {
    (void)unused;
    static const struct {
        const char *path, *out, *err;
        int exit_code;
    } cases[] = {
        {SHARED_SHEETS "bevy-player/player.json", "\"jump\",\"cels\":[20,21]", "", 0},
        {SHARED_SHEETS "excalibur-beetle/beetle.json", "\"Loop\",\"cels\":[0,1,2,1]", "", 0},
        {SHARED_SHEETS "kayahr-repeat/kayahr.aseprite.json", "\"Tag2\",\"cels\":[0]", "", 0},
        {SHARED_SHEETS "runngun-atlas/frames.json", "Run\",\"cels\":[18,19,20,21]", "restart", 0},
        {SHARED_SHEETS "pixi-texturepacker/building1.json", "", "rotated", 1},
    };
    if (!files_is_folder(SHARED_SHEETS)) {
        skip();
        return;
    }
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Outcome outcome = RUN_REKKA("clips", cases[i].path, "--json");
        assert_int_equal(outcome.exit_code, cases[i].exit_code);
        assert_contains(outcome.out, cases[i].out);
        assert_contains(outcome.err, cases[i].err);
        assert_int_equal(*outcome.err != '\0', *cases[i].err != '\0');
    }
}

static void clips_takes_a_shipped_sheet_by_name(void **unused) {
    (void)unused;
    assert_contains(RUN_REKKA("clips", "Sword").out, "wake_up");
    assert_int_equal(RUN_REKKA("clips", "nothing").exit_code, 1);
    assert_int_equal(RUN_REKKA("clips").exit_code, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        showing_test(a_weapon_sets_its_sheets_scale_origin_and_filtering),
        showing_test(a_saved_sheet_shows_and_a_broken_one_keeps_the_last_good_picture),
        showing_test(a_palette_recolours_one_player_and_reloads),
        showing_test(a_band_may_wrap_past_red_and_leaves_greys_and_other_hues_alone),
        showing_test(a_misspelt_sheet_clip_or_sound_warns_with_the_nearest_name),
        showing_test(a_sound_that_cannot_be_read_warns_once),
        showing_test(a_weapon_from_elsewhere_cannot_name_a_path),
        showing_test(an_image_that_claims_to_be_huge_is_refused_by_its_header),
        showing_test(real_exports_give_their_clips_or_the_reason_why_not),
        showing_test(clips_takes_a_shipped_sheet_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
