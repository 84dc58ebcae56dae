#include "tests/game/display.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/engine/testing.h"

// Words of the XWD file in which Xvfb keeps its picture.
enum { XWD_HEADER_SIZE = 0, XWD_BYTES_A_LINE = 12, XWD_COLORS = 19, XWD_COLOR_SIZE = 12 };

static Process server;
static SDL_Point size;

void display_start(int width, int height) {
    char screen[32];
    char name[32];
    size = (SDL_Point){width, height};
    snprintf(screen, sizeof screen, "%dx%dx24", width, height);
    server = process_start(ARGS("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-fbdir",
                                scratch_folder(), "-nolisten", "tcp", "-noreset"));
    for (int waited = 0; !strchr(process_peek(server).out, '\n'); keep_waiting(&waited, "Xvfb")) {
        if (!process_is_running(server)) {
            fail_msg("Xvfb did not start: %s", process_peek(server).err);
        }
    }
    snprintf(name, sizeof name, ":%ld", strtol(process_peek(server).out, NULL, 10));
    setenv("DISPLAY", name, 1);
}

int display_stop(void **state) {
    (void)state;
    if (server.pid) {
        process_stop(server);
        server = (Process){0};
    }
    return unsetenv("DISPLAY");
}

const char *display_run_tool(const char *const *arguments) {
    const Outcome outcome = process_run(arguments);
    if (outcome.exit_code != 0) {
        fail_msg("%s %s failed: %s", arguments[0], arguments[1], outcome.err);
    }
    return outcome.out;
}

Color display_pixel(int x, int y) {
    uint32_t header[XWD_COLORS + 1] = {0};
    uint32_t pixel = 0;
    FILE *file = fopen(scratch_path("Xvfb_screen0").text, "rb");
    assert_non_null(file);
    assert_int_equal(fread(header, sizeof header, 1, file), 1);
    const long start =
        SDL_SwapBE32(header[XWD_HEADER_SIZE]) + SDL_SwapBE32(header[XWD_COLORS]) * XWD_COLOR_SIZE;
    fseek(file, start + (long)y * SDL_SwapBE32(header[XWD_BYTES_A_LINE]) + x * 4L, SEEK_SET);
    assert_int_equal(fread(&pixel, sizeof pixel, 1, file), 1);
    fclose(file);
    return pixel << 8 | 0xFF;
}

const char *display_wait_for_window(Process game) {
    static char window[32];
    const Color black = 0xFF;
    for (int waited = 0; display_pixel(size.x / 2, size.y / 2) == black;
         keep_waiting(&waited, "the game's first frame")) {
        if (!process_is_running(game)) {
            fail_msg("the game ended before it drew: %s", process_peek(game).err);
        }
    }
    const char *found = XDOTOOL("search", "--onlyvisible", "--name", "Rekka");
    snprintf(window, sizeof window, "%ld", strtol(found, NULL, 10));
    XDOTOOL("windowfocus", "--sync", window, "mousemove", "--window", window, "4", "4");
    return window;
}
