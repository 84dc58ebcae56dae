#include "game/editor/look.h"

#include "engine/content/fields.h"
#include "engine/content/inputs.h"

Label look_input(const char *input, ComboCondition on) {
    static const char *const arrows[] = {"↓", "←", "→", "↑"};
    Label label = {.color = THEME_ERROR};
    ComboInput parsed;
    char why[INPUT_ERROR_SIZE];
    char text[INPUT_TEXT_SIZE];
    if (!input_parse(input, &parsed, why)) {
        SDL_utf8strlcpy(label.text, input, sizeof label.text);
        return label;
    }
    input_format(&parsed, text);
    const bool directed = parsed.trigger == TRIGGER_DIRECTION;
    char *plus = strchr(text, '+');
    if (plus && parsed.trigger != TRIGGER_CHORD)
        *plus = ' ';
    snprintf(label.text, sizeof label.text, "%s%s%s%s",
             directed ? arrows[parsed.motion / 2 - 1] : "", directed && plus ? plus : text,
             on == ON_ALWAYS ? "" : " on ", on == ON_ALWAYS ? "" : condition_names[on]);
    label.color = parsed.trigger == TRIGGER_CHORD ? THEME_TEXT
                  : parsed.buttons ? theme_button_color(buttons_first(parsed.buttons))
                                   : theme_button_color(BUTTON_BLOCK);
    return label;
}

Label look_verdict(const BranchLabel *label, ComboCondition on) {
    Label result = {.color = THEME_TEXT_FAINT};
    if (!label || on == ON_WHIFF)
        return result;
    const LinkLabel link = on == ON_BLOCK ? label->on_block : label->on_hit;
    if (link.verdict != LINK_NO_HIT)
        link_label_format(link, on == ON_BLOCK, result.text);
    if (link.verdict >= LINK_OUT_OF_REACH)
        result.color = link.verdict == LINK_COMBO ? THEME_GOOD
                       : link.verdict == LINK_GAP ? THEME_WARNING
                                                  : THEME_ERROR;
    return result;
}

void look_shorten(Label *verdict) {
    const Label whole = *verdict;
    const char *last_word = strrchr(whole.text, ' ');
    if (last_word && whole.color == THEME_GOOD)
        snprintf(verdict->text, sizeof verdict->text, "true");
    else if (last_word && whole.color == THEME_WARNING)
        snprintf(verdict->text, sizeof verdict->text, "gap%s", last_word);
    else if (last_word)
        snprintf(verdict->text, sizeof verdict->text, "%s",
                 strstr(last_word, "reach") ? "far" : "?");
}

void look_explain(const BranchLabel *label, char *text, size_t size) {
    char on_hit[LINK_TEXT_SIZE];
    char on_block[LINK_TEXT_SIZE];
    char press[48] = "";
    text[0] = '\0';
    if (!label)
        return;
    link_label_format(label->on_hit, false, on_hit);
    link_label_format(label->on_block, true, on_block);
    if (label->on_hit.press_frames > 0)
        snprintf(press, sizeof press, ", with %d frames to press", label->on_hit.press_frames);
    snprintf(text, size, "On hit: %s%s. On block: %s. ", on_hit, press, on_block);
}

Color look_severity(Severity severity) {
    return severity == SEVERITY_ERROR ? THEME_ERROR : THEME_WARNING;
}

void look_thumbnail(Art *art, Canvas *canvas, Sprite sprite, Rect bounds, Rect rect) {
    if (bounds.w <= 0 || bounds.h <= 0)
        return;
    const float scale = fminf(rect.w / bounds.w, rect.h / bounds.h);
    const Point middle = rect_center(rect);
    const Point feet = {middle.x - (bounds.x + bounds.w / 2) * scale,
                        middle.y - (bounds.y + bounds.h / 2) * scale};
    art_draw(art, canvas, sprite, feet, (SpriteStyle){.scale = scale});
}

void look_caption(Canvas *canvas, Rect rect, const char *text) {
    text_in(canvas, rect, (TextStyle){.font = FONT_BOLD, .size = 13, .color = THEME_TEXT_DIM},
            text);
}

void look_empty(Canvas *canvas, Rect rect, const char *text) {
    const TextStyle style = {.size = 14, .color = THEME_TEXT_FAINT, .align = ALIGN_CENTER};
    const float width = rect.w - 32;
    const float height = text_wrapped_height(canvas, width, style, text);
    text_wrapped(canvas, rect_centered(rect, width, height + 1), style, text);
}
