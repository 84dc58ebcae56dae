#include "game/platform/window.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/files.h"

enum { MIN_WIDTH = 640, MIN_HEIGHT = 360, ICON_MAX_SIDE = 1024 };

struct Window {
    SDL_Window *handle; // NULL when headless
    WindowFrame frame;
};

// With no display SDL settles for a driver that shows nothing, unless the user asked for just that.
static bool start_video(void) {
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    const char *wanted = SDL_GetHint("SDL_VIDEODRIVER");
    if (started && (!invisible || (wanted && wanted[0]))) {
        return true;
    }
    SDL_SetError("no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set, and right?)");
    return false;
}

// Without a card OpenGL is emulated, which is many times slower and larger than plain pixels.
static bool wants_acceleration(void) {
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (driver && driver[0]) {
        return SDL_strcasecmp(driver, "software") != 0;
    }
    return files_exists("/dev/dri") || files_exists("/dev/nvidiactl") || files_exists("/dev/dxg");
}

static void set_icon(SDL_Window *handle, const char *path) {
    int width = 0;
    int height = 0;
    if (!path || !stbi_info(path, &width, &height, NULL) || width > ICON_MAX_SIDE ||
        height > ICON_MAX_SIDE) {
        return;
    }
    stbi_uc *rgba = stbi_load(path, &width, &height, NULL, 4);
    if (rgba) {
        SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, width, height, 32, width * 4,
                                                               SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(handle, icon);
        SDL_FreeSurface(icon);
        stbi_image_free(rgba);
    }
}

static bool open_on_display(Window *window, const WindowOptions *options) {
    if (!start_video()) {
        return false;
    }
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Rekka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->frame.width, window->frame.height, flags);
    if (!window->handle) {
        return false;
    }
    if (wants_acceleration()) {
        // Naming a driver turns batching off unless it is asked for too.
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        window->frame.renderer = SDL_CreateRenderer(
            window->handle, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (!window->frame.renderer && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        // Else SDL would load OpenGL only to show the finished pixels.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
    set_icon(window->handle, options->icon_path);
    SDL_ShowWindow(window->handle);
    // While text input is on, an input method may swallow the keys that the fight needs.
    SDL_StopTextInput();
    return true;
}

Window *window_open(const WindowOptions *options, char reason[WINDOW_REASON_SIZE]) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    Window *window = memory_alloc(sizeof *window);
    window->frame.width = options->width ? options->width : WINDOW_WIDTH;
    window->frame.height = options->height ? options->height : WINDOW_HEIGHT;
    window->frame.density = 1;
    if (SDL_Init(SDL_INIT_EVENTS) != 0 ||
        (!options->headless && !open_on_display(window, options))) {
        snprintf(reason, WINDOW_REASON_SIZE, "%s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    SDL_FreeSurface(window->frame.pixels);
    if (window->frame.renderer) {
        SDL_DestroyRenderer(window->frame.renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window);
}

static void measure(Window *window) {
    WindowFrame *frame = &window->frame;
    int width_points = 0;
    SDL_GetWindowSize(window->handle, &width_points, NULL);
    const SDL_Surface *shown = frame->renderer ? NULL : SDL_GetWindowSurface(window->handle);
    if (shown) {
        frame->width = shown->w;
        frame->height = shown->h;
    } else if (frame->renderer) {
        SDL_GetRendererOutputSize(frame->renderer, &frame->width, &frame->height);
    }
    frame->density = (float)frame->width / (float)SDL_max(width_points, 1);
}

WindowFrame window_begin_frame(Window *window) {
    WindowFrame *frame = &window->frame;
    if (window->handle) {
        measure(window);
    }
    if (!frame->renderer &&
        (!frame->pixels || frame->pixels->w != frame->width || frame->pixels->h != frame->height)) {
        SDL_FreeSurface(frame->pixels);
        frame->pixels = SDL_CreateRGBSurfaceWithFormat(0, frame->width, frame->height, 32,
                                                       SDL_PIXELFORMAT_RGB888);
    }
    return *frame;
}

void window_present(Window *window) {
    if (window->frame.renderer) {
        SDL_RenderPresent(window->frame.renderer);
        // Reading a pixel waits for the card, so that the driver cannot queue frames ahead.
        Uint32 pixel = 0;
        SDL_RenderReadPixels(window->frame.renderer, &(SDL_Rect){0, 0, 1, 1},
                             SDL_PIXELFORMAT_RGB888, &pixel, sizeof pixel);
    } else if (window->handle) {
        SDL_BlitSurface(window->frame.pixels, NULL, SDL_GetWindowSurface(window->handle), NULL);
        SDL_UpdateWindowSurface(window->handle);
    }
}

static void append_bytes(void *context, void *bytes, int size) {
    char **png = context;
    memcpy(arraddnptr(*png, (size_t)size), bytes, (size_t)size);
}

bool window_save_png(Window *window, const char *path) {
    const WindowFrame *frame = &window->frame;
    const int pitch = frame->width * 3;
    void *rgb = calloc((size_t)frame->height, (size_t)pitch);
    if (frame->renderer) {
        SDL_RenderReadPixels(frame->renderer, NULL, SDL_PIXELFORMAT_RGB24, rgb, pitch);
    } else if (frame->pixels) {
        SDL_ConvertPixels(frame->width, frame->height, SDL_PIXELFORMAT_RGB888,
                          frame->pixels->pixels, frame->pixels->pitch, SDL_PIXELFORMAT_RGB24, rgb,
                          pitch);
    }
    char *png = NULL;
    FileError error = {.text = "Out of memory"};
    const bool ok =
        stbi_write_png_to_func(append_bytes, &png, frame->width, frame->height, 3, rgb, pitch) &&
        files_write(path, png, arrlenu(png), &error);
    if (!ok) {
        SDL_SetError("%s: %s", path, error.text);
    }
    arrfree(png);
    free(rgb);
    return ok;
}

void window_set_title(Window *window, const char *subject) {
    char title[256];
    snprintf(title, sizeof title, "%.200s%sRekka", subject ? subject : "", subject ? " - " : "");
    if (window->handle) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (window->handle) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void window_set_size(Window *window, int width, int height) {
    if (window->handle) {
        SDL_SetWindowSize(window->handle, width, height);
    } else {
        window->frame.width = width;
        window->frame.height = height;
    }
}
