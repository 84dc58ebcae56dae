#include "engine/content/inputs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "engine/content/names.h"

static const char *const attack_names[] = {"light", "heavy", "soul", NULL};
static const Button attack_buttons[] = {BUTTON_LIGHT, BUTTON_HEAVY, BUTTON_SOUL};
static const char *const direction_names[] = {"down", "back", "forward", "up", NULL}; // 2 4 6 8
static const char *const level_names[] = {"hold", "release", NULL};
static const char *const alone_names[] = {"land", "auto", NULL};

// Copies the text up to a '+' or the end, without the spaces around it.
static const char *take_word(const char *text, char word[INPUT_TEXT_SIZE]) {
    text += strspn(text, " ");
    const size_t span = strcspn(text, "+");
    size_t length = span < INPUT_TEXT_SIZE ? span : INPUT_TEXT_SIZE - 1;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    memcpy(word, text, length);
    word[length] = '\0';
    return text + span;
}

static bool parse_motion(const char *word, uint64_t *motion) {
    const size_t length = strlen(word);
    if (length == 0 || length > COMBO_MAX_MOTION || strspn(word, "123456789") != length)
        return false;
    for (size_t i = 0; i < length; i++)
        *motion = *motion << 4 | (uint64_t)(word[i] - '0');
    return true;
}

static bool parse_prefix(const char *word, ComboInput *input) {
    int found = name_find(attack_names, word);
    if (found >= 0 && !buttons_has(input->buttons, attack_buttons[found])) {
        input->trigger = TRIGGER_CHORD;
        input->buttons |= BUTTON_BIT(attack_buttons[found]);
    } else if ((found = name_find(direction_names, word)) >= 0) {
        input->trigger = TRIGGER_DIRECTION;
        input->motion = 2 * ((uint64_t)found + 1);
    } else if ((found = name_find(level_names, word)) >= 0) {
        input->trigger = found == 0 ? TRIGGER_HOLD : TRIGGER_RELEASE;
    } else {
        input->trigger = TRIGGER_MOTION;
        return parse_motion(word, &input->motion);
    }
    return true;
}

bool input_parse(const char *text, ComboInput *input, char why[INPUT_ERROR_SIZE]) {
    char prefix[INPUT_TEXT_SIZE];
    char last[INPUT_TEXT_SIZE];
    const char *rest = take_word(text, prefix);
    const bool prefixed = *rest == '+';
    rest = take_word(prefixed ? rest + 1 : text, last);
    const int alone = prefixed ? -1 : name_find(alone_names, last);
    const int button = name_find(attack_names, last);
    *input = (ComboInput){.trigger = alone == 0   ? TRIGGER_LAND
                                     : alone == 1 ? TRIGGER_AUTO
                                                  : TRIGGER_BUTTON};
    if (button >= 0)
        input->buttons = BUTTON_BIT(attack_buttons[button]);
    if (alone >= 0 || (!*rest && button >= 0 && (!prefixed || parse_prefix(prefix, input))))
        return true;

    Suggestion suggestion = {.typed = button < 0 ? last : prefix};
    if (!*rest && !name_equal(prefix, prefixed ? last : "")) {
        suggestion_offer_all(&suggestion, attack_names);
        suggestion_offer_all(&suggestion, prefixed ? direction_names : alone_names);
        suggestion_offer_all(&suggestion, level_names);
    }
    snprintf(why, INPUT_ERROR_SIZE,
             "unknown input \"%.40s\" (inputs look like light, down+heavy, forward+light, "
             "236+soul, light+heavy, hold+heavy, release+heavy, land, auto)%s",
             text, suggestion.distance > 0 ? suggestion_text(&suggestion) : "");
    return false;
}

void input_format(const ComboInput *input, char text[INPUT_TEXT_SIZE]) {
    if (input->trigger >= TRIGGER_LAND) {
        snprintf(text, INPUT_TEXT_SIZE, "%s", alone_names[input->trigger - TRIGGER_LAND]);
        return;
    }
    const char *first = button_names[buttons_first(input->buttons)];
    if (input->trigger == TRIGGER_BUTTON)
        snprintf(text, INPUT_TEXT_SIZE, "%s", first);
    else if (input->trigger == TRIGGER_CHORD)
        snprintf(text, INPUT_TEXT_SIZE, "%s+%s", first,
                 button_names[buttons_first(input->buttons & (input->buttons - 1))]);
    else if (input->trigger == TRIGGER_MOTION)
        snprintf(text, INPUT_TEXT_SIZE, "%" PRIx64 "+%s", input->motion, first);
    else
        snprintf(text, INPUT_TEXT_SIZE, "%s+%s",
                 input->trigger == TRIGGER_DIRECTION ? direction_names[input->motion / 2 - 1]
                                                     : level_names[input->trigger - TRIGGER_HOLD],
                 first);
}

bool input_equal(const ComboInput *a, const ComboInput *b) {
    return a->trigger == b->trigger && a->buttons == b->buttons && a->motion == b->motion;
}
