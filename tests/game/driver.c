#include "tests/game/driver.h"

#include <stdlib.h>

#include "engine/content/ds.h"
#include "game/platform/clock.h"

typedef struct {
    size_t start, length;
    Rect place;
} SeenText;

static struct {
    App *app;
    Library *library; // NULL unless the driver opened it
    int64_t now_ns;
    bool running;
    Uint16 modifiers;
    SDL_Point mouse;
    char *texts;
    SeenText *seen;
} driver;

static void note_text(void *context, const char *text, Rect place) {
    (void)context;
    const SeenText seen = {arrlenu(driver.texts), strlen(text), place};
    arrput(driver.seen, seen);
    memcpy(arraddnptr(driver.texts, seen.length + 1), text, seen.length + 1);
    arrlast(driver.texts) = '\n';
}

App *driver_open(AppOptions options) {
    driver_close(NULL);
    scratch_folder(); // links in the stand-ins for the user's folders
    options.headless = true;
    driver.app = app_open(&options);
    assert_non_null(driver.app);
    text_observe(driver.app->canvas, note_text, NULL);
    return driver.app;
}

App *driver_open_following(const DataFolders *folders, AppOptions options) {
    options.library = library_open(folders, true);
    driver_open(options);
    driver.library = options.library;
    return driver.app;
}

int driver_close(void **state) {
    (void)state;
    app_close(driver.app);
    library_close(driver.library);
    arrfree(driver.texts);
    arrfree(driver.seen);
    memset(&driver, 0, sizeof driver);
    return 0;
}

bool driver_frames(int count) {
    for (int i = 0; i < count; i++) {
        arrfree(driver.texts);
        arrfree(driver.seen);
        driver.running = app_frame(driver.app, driver.now_ns);
        driver.now_ns += NS_PER_SECOND / TICKS_PER_SECOND;
    }
    return driver.running;
}

void driver_settle(void) {
    do {
        driver_frames(1);
    } while (driver.app->holds_event || SDL_HasEvents(SDL_QUIT, SDL_USEREVENT));
    driver_frames(2);
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

// With no display SDL has no layout, so this is the US one.
static SDL_Keycode keycode_of(SDL_Scancode key) {
    const SDL_Keycode named = SDL_GetKeyFromName(SDL_GetScancodeName(key));
    static const SDL_Keycode controls[] = {SDLK_RETURN, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_TAB,
                                           SDLK_SPACE};
    if (key >= SDL_SCANCODE_RETURN && key <= SDL_SCANCODE_SPACE) {
        return controls[key - SDL_SCANCODE_RETURN];
    }
    if (key == SDL_SCANCODE_DELETE) {
        return SDLK_DELETE;
    }
    return named ? named : (SDL_Keycode)SDL_SCANCODE_TO_KEYCODE(key);
}

void driver_key(SDL_Scancode key, bool down) {
    static const Uint16 modifiers[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                       KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    if (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI) {
        const Uint16 bit = modifiers[key - SDL_SCANCODE_LCTRL];
        driver.modifiers = (Uint16)(down ? driver.modifiers | bit : driver.modifiers & ~bit);
    }
    SDL_SetModState(driver.modifiers);
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {key, keycode_of(key), driver.modifiers, 0}}});
}

void driver_mouse_move(Point place) {
    driver.mouse = (SDL_Point){(int)lroundf(place.x), (int)lroundf(place.y)};
    push((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = driver.mouse.x, .y = driver.mouse.y}});
}

static void push_button(int button, bool down, Uint8 clicks) {
    push((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button, .state = down, .clicks = clicks,
                                .x = driver.mouse.x, .y = driver.mouse.y}});
}

void driver_mouse_button(int button, bool down) {
    push_button(button, down, 1);
}

void driver_window_event(SDL_WindowEventID event) {
    push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void driver_tap(SDL_Scancode key) {
    driver_key(key, true);
    driver_key(key, false);
    driver_settle();
}

void driver_chord(SDL_Scancode modifier, SDL_Scancode key) {
    driver_key(modifier, true);
    driver_key(key, true);
    driver_key(key, false);
    driver_key(modifier, false);
    driver_settle();
}

void driver_type(const char *text) {
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text += SDL_utf8strlcpy(event.text.text, text, 8);
        push(event);
    }
    driver_settle();
}

void driver_click(Point place, int button) {
    driver_mouse_move(place);
    push_button(button, true, 1);
    push_button(button, false, 1);
    driver_settle();
}

void driver_double_click(Point place) {
    driver_click(place, SDL_BUTTON_LEFT);
    push_button(SDL_BUTTON_LEFT, true, 2);
    push_button(SDL_BUTTON_LEFT, false, 2);
    driver_settle();
}

void driver_drag(Point from, Point to, int button) {
    driver_mouse_move(from);
    push_button(button, true, 1);
    driver_mouse_move((Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    driver_settle();
    driver_mouse_move(to);
    push_button(button, false, 1);
    driver_settle();
}

void driver_wheel(Point place, int notches) {
    driver_mouse_move(place);
    push((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
    driver_settle();
}

void driver_click_text(const char *text) {
    driver_click(rect_center(driver_find_text(text)), SDL_BUTTON_LEFT);
}

const char *driver_texts(void) {
    arrput(driver.texts, '\0');
    (void)arrpop(driver.texts);
    return driver.texts;
}

Rect driver_find_text(const char *text) {
    for (size_t i = arrlenu(driver.seen); i-- > 0;) {
        const SeenText *seen = &driver.seen[i];
        if (seen->length == strlen(text) &&
            !memcmp(driver.texts + seen->start, text, seen->length)) {
            return seen->place;
        }
    }
    fail_msg("\"%s\" is not on the screen, which shows:\n%s", text, driver_texts());
    return (Rect){0};
}

Color driver_pixel(int x, int y) {
    const SDL_Surface *pixels = window_begin_frame(driver.app->window).pixels;
    assert_true(x >= 0 && x < pixels->w && y >= 0 && y < pixels->h);
    return ((const uint32_t *)pixels->pixels)[y * (pixels->pitch / 4) + x] << 8 | 0xFF;
}

void driver_shot(const char *name) {
    const char *folder = getenv("REKKA_SHOTS");
    char path[PATH_SIZE];
    if (folder) {
        snprintf(path, sizeof path, "%s/%s.png", folder, name);
        assert_true(window_save_png(driver.app->window, path));
    }
}

SDL_Joystick *driver_plug_pad(void) {
    input_start_pads(driver.app->input);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    driver_pad(pad, PAD_LEFT_TRIGGER, false);
    driver_pad(pad, PAD_RIGHT_TRIGGER, false);
    driver_settle();
    return pad;
}

void driver_unplug_pad(SDL_Joystick *pad) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int device = SDL_NumJoysticks(); device-- > 0;) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) {
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
        }
    }
}

void driver_pad(SDL_Joystick *pad, PadControl control, bool down) {
    if (control >= PAD_LEFT_TRIGGER) {
        SDL_JoystickSetVirtualAxis(pad,
                                   SDL_CONTROLLER_AXIS_TRIGGERLEFT + control - PAD_LEFT_TRIGGER,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    } else {
        SDL_JoystickSetVirtualButton(pad, control, down);
    }
    SDL_JoystickUpdate();
}

void driver_pad_stick(SDL_Joystick *pad, float x, float y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
}

void driver_pad_tap(SDL_Joystick *pad, PadControl control) {
    driver_pad(pad, control, true);
    driver_pad(pad, control, false);
    driver_settle();
}
