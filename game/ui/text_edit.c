#include "game/ui/text_edit.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/memory.h"
#include "engine/content/utf8.h"

#define STB_TEXTEDIT_CHARTYPE uint32_t
#include <stb_textedit.h>

enum { LINE_SIZE = FIELD_MAX_CHARACTERS * UTF8_MAX_BYTES + 1 };

struct TextEdit {
    STB_TexteditState state;
    Canvas *canvas;
    TextStyle style;
    size_t size;
    float scroll;
    int count;
    uint32_t characters[FIELD_MAX_CHARACTERS];
    char original[LINE_SIZE], last_read[LINE_SIZE];
};

static size_t encode(const uint32_t *characters, int count, char text[LINE_SIZE]) {
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        length += utf8_encode(characters[i], text + length);
    }
    text[length] = '\0';
    return length;
}

static int decode(const char *text, uint32_t characters[FIELD_MAX_CHARACTERS]) {
    int count = 0;
    while (*text && count < FIELD_MAX_CHARACTERS) {
        characters[count++] = utf8_next(&text);
    }
    return count;
}

static float advance_of(const TextEdit *edit, int index) {
    return text_advance(edit->canvas, edit->style, index ? edit->characters[index - 1] : 0,
                        edit->characters[index]);
}

static float x_of(const TextEdit *edit, int index) {
    float x = 0;
    for (int i = 0; i < index; i++) {
        x += advance_of(edit, i);
    }
    return x;
}

static void lay_out(StbTexteditRow *row, const TextEdit *edit, int start) {
    *row = (StbTexteditRow){.x1 = x_of(edit, edit->count),
                            .baseline_y_delta = 1,
                            .ymax = 1,
                            .num_chars = edit->count - start};
}

static void delete_characters(TextEdit *edit, int at, int count) {
    memmove(edit->characters + at, edit->characters + at + count,
            (size_t)(edit->count - at - count) * sizeof *edit->characters);
    edit->count -= count;
}

static bool insert_characters(TextEdit *edit, int at, const uint32_t *added, int count) {
    memmove(edit->characters + at + count, edit->characters + at,
            (size_t)(edit->count - at) * sizeof *added);
    memcpy(edit->characters + at, added, (size_t)count * sizeof *added);
    edit->count += count;
    return true;
}

enum { KEY_FIRST = 0x200000, KEY_SHIFT = 0x400000 };

#define STB_TEXTEDIT_STRING TextEdit
#define STB_TEXTEDIT_STRINGLEN(edit) ((edit)->count)
#define STB_TEXTEDIT_LAYOUTROW lay_out
#define STB_TEXTEDIT_GETWIDTH(edit, start, i) advance_of(edit, (start) + (i))
#define STB_TEXTEDIT_KEYTOTEXT(key) ((key) < KEY_FIRST ? (key) : -1)
#define STB_TEXTEDIT_GETCHAR(edit, i) ((edit)->characters[i])
#define STB_TEXTEDIT_NEWLINE UINT32_MAX
#define STB_TEXTEDIT_IS_SPACE(character) ((character) == ' ' || (character) == '_')
#define STB_TEXTEDIT_DELETECHARS delete_characters
#define STB_TEXTEDIT_INSERTCHARS insert_characters
#define STB_TEXTEDIT_K_SHIFT KEY_SHIFT
#define STB_TEXTEDIT_K_LEFT KEY_FIRST
#define STB_TEXTEDIT_K_RIGHT (KEY_FIRST + 1)
#define STB_TEXTEDIT_K_UP (KEY_FIRST + 2)
#define STB_TEXTEDIT_K_DOWN (KEY_FIRST + 3)
#define STB_TEXTEDIT_K_PGUP (KEY_FIRST + 4)
#define STB_TEXTEDIT_K_PGDOWN (KEY_FIRST + 5)
#define STB_TEXTEDIT_K_LINESTART (KEY_FIRST + 6)
#define STB_TEXTEDIT_K_LINEEND (KEY_FIRST + 7)
#define STB_TEXTEDIT_K_TEXTSTART (KEY_FIRST + 8)
#define STB_TEXTEDIT_K_TEXTEND (KEY_FIRST + 9)
#define STB_TEXTEDIT_K_DELETE (KEY_FIRST + 10)
#define STB_TEXTEDIT_K_BACKSPACE (KEY_FIRST + 11)
#define STB_TEXTEDIT_K_UNDO (KEY_FIRST + 12)
#define STB_TEXTEDIT_K_REDO (KEY_FIRST + 13)
#define STB_TEXTEDIT_K_WORDLEFT (KEY_FIRST + 14)
#define STB_TEXTEDIT_K_WORDRIGHT (KEY_FIRST + 15)
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

static void select_all(TextEdit *edit) {
    edit->state.select_start = 0;
    edit->state.cursor = edit->state.select_end = edit->count;
}

void text_edit_revert(TextEdit *edit) {
    stb_textedit_initialize_state(&edit->state, 1);
    edit->count = decode(edit->original, edit->characters);
    select_all(edit);
}

TextEdit *text_edit_create(Canvas *canvas, TextStyle style, const char *text, size_t size) {
    TextEdit *edit = memory_alloc(sizeof *edit);
    edit->canvas = canvas;
    edit->style = style;
    edit->size = size;
    SDL_utf8strlcpy(edit->original, text, sizeof edit->original);
    text_edit_revert(edit);
    encode(edit->characters, edit->count, edit->last_read);
    return edit;
}

static int selected_text(const TextEdit *edit, char text[LINE_SIZE]) {
    const int count = abs(edit->state.select_end - edit->state.select_start);
    encode(edit->characters + SDL_min(edit->state.select_start, edit->state.select_end), count,
           text);
    return count;
}

// Checked before the selection is replaced, so that a refusal loses nothing.
static bool insert(TextEdit *edit, uint32_t *added, int count) {
    char text[LINE_SIZE];
    const int kept = edit->count - selected_text(edit, text);
    const size_t freed = strlen(text);
    const size_t length = encode(edit->characters, edit->count, text) - freed;
    if (kept + count > FIELD_MAX_CHARACTERS || length + encode(added, count, text) >= edit->size) {
        return false;
    }
    if (count > 0) {
        stb_textedit_paste(edit, &edit->state, added, count);
    }
    return true;
}

static bool paste(TextEdit *edit) {
    uint32_t added[FIELD_MAX_CHARACTERS];
    char *clipboard = SDL_GetClipboardText();
    const bool whole = SDL_utf8strlen(clipboard) <= FIELD_MAX_CHARACTERS;
    int count = decode(clipboard, added);
    SDL_free(clipboard);
    // A copied line often brings its line ending along.
    while (count > 0 && added[count - 1] < ' ') {
        count--;
    }
    for (int i = 0; i < count; i++) {
        added[i] = SDL_max(added[i], ' ');
    }
    return whole && insert(edit, added, count);
}

static int editing_key(UiKey key) {
    const bool control = (key.modifiers & KMOD_CTRL) != 0;
    const int shift = key.modifiers & KMOD_SHIFT ? KEY_SHIFT : 0;
    switch (key.key) {
    case SDLK_LEFT:
        return (control ? STB_TEXTEDIT_K_WORDLEFT : STB_TEXTEDIT_K_LEFT) | shift;
    case SDLK_RIGHT:
        return (control ? STB_TEXTEDIT_K_WORDRIGHT : STB_TEXTEDIT_K_RIGHT) | shift;
    case SDLK_HOME:
        return STB_TEXTEDIT_K_TEXTSTART | shift;
    case SDLK_END:
        return STB_TEXTEDIT_K_TEXTEND | shift;
    case SDLK_DELETE:
        return STB_TEXTEDIT_K_DELETE;
    case SDLK_BACKSPACE:
        return STB_TEXTEDIT_K_BACKSPACE;
    case SDLK_z:
        return control ? (shift ? STB_TEXTEDIT_K_REDO : STB_TEXTEDIT_K_UNDO) : 0;
    case SDLK_y:
        return control ? STB_TEXTEDIT_K_REDO : 0;
    default:
        return 0;
    }
}

bool text_edit_key(TextEdit *edit, UiKey key) {
    const SDL_Keycode shortcut = key.modifiers == KMOD_CTRL ? key.key : 0;
    char selection[LINE_SIZE];
    if (key.character >= ' ') {
        return insert(edit, &key.character, 1);
    }
    if (shortcut == SDLK_v) {
        return paste(edit);
    }
    if (shortcut == SDLK_a) {
        select_all(edit);
    } else if ((shortcut == SDLK_c || shortcut == SDLK_x) && selected_text(edit, selection)) {
        if (SDL_SetClipboardText(selection) == 0 && shortcut == SDLK_x) {
            stb_textedit_cut(edit, &edit->state);
        }
    } else if (editing_key(key)) {
        stb_textedit_key(edit, &edit->state, editing_key(key));
    }
    return true;
}

void text_edit_point(TextEdit *edit, Rect rect, UiPointer pointer) {
    const float x = pointer.position.x - rect.x + edit->scroll;
    if (pointer.double_clicked) {
        select_all(edit);
    } else if (pointer.pressed) {
        stb_textedit_click(edit, &edit->state, x, 0);
    } else if (pointer.dragging) {
        stb_textedit_drag(edit, &edit->state, x, 0);
    }
}

void text_edit_draw(TextEdit *edit, Rect rect, bool caret_on) {
    const float caret = x_of(edit, edit->state.cursor);
    edit->scroll = fminf(edit->scroll, fmaxf(x_of(edit, edit->count) - rect.w, 0));
    edit->scroll = fminf(fmaxf(edit->scroll, caret - rect.w), caret);
    const float from = x_of(edit, SDL_min(edit->state.select_start, edit->state.select_end));
    const float to = x_of(edit, SDL_max(edit->state.select_start, edit->state.select_end));
    const Rect line = rect_centered(rect, rect.w, text_line_height(edit->style));
    const float left = rect.x - edit->scroll;
    char text[LINE_SIZE];
    encode(edit->characters, edit->count, text);
    canvas_push(edit->canvas, rect_inset(rect, -2, 0));
    canvas_rect(edit->canvas, (Rect){left + from, line.y, to - from, line.h},
                color_fade(THEME_ACCENT, 0.45F));
    text_draw(edit->canvas, (Point){left, rect_center(rect).y}, edit->style, text);
    canvas_rect(edit->canvas, (Rect){left + caret, line.y, 1, line.h}, caret_on ? THEME_GOLD : 0);
    canvas_pop(edit->canvas);
}

bool text_edit_read(TextEdit *edit, char *text, size_t size) {
    char now[LINE_SIZE];
    const size_t length = encode(edit->characters, edit->count, now);
    const bool changed = strcmp(now, edit->last_read) != 0;
    memcpy(edit->last_read, now, length + 1);
    SDL_utf8strlcpy(text, now, size);
    return changed;
}
