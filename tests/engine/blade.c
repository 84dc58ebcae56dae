#include "tests/engine/blade.h"

#include <stdio.h>

const int32_t blade_press_ticks[BLADE_PRESSES] = {10, 28, 48};

static int given_or(int given, int plain) {
    return given ? given : plain;
}

const char *blade_text(Blade blade) {
    static char text[1024];
    snprintf(
        text, sizeof text,
        "{\"actions\": {\"cut\": {\"damage\": %d, \"hitstun\": 20, \"hitstop\": %d,"
        " \"box\": [0, 0, 600, 200]}},\n"
        " \"defaults\": {\"action\": \"cut\", \"frames\": 30, \"hits\": [5],"
        " \"cancel\": [10, 30]},\n"
        " \"roots\": {\"ground\": {\"light\": \"cut_1\", \"heavy\": \"cut_3\"}},\n"
        " \"states\": {\"cut_1\": {\"next\": {\"light\": \"cut_2\", \"heavy\": \"cut_3\"}},\n"
        "  \"cut_2\": {\"next\": {\"light\": \"%s\"}},\n"
        "  \"cut_3\": {\"cancel\": [], \"hits\": [{\"at\": %d, \"box\": [0, 0, %d, 200]}]}}}\n",
        given_or(blade.damage, 40), given_or(blade.hitstop, 6),
        blade.last_branch ? blade.last_branch : "cut_3", given_or(blade.last_startup, 5),
        given_or(blade.last_reach, 600));
    return text;
}

Content *blade_content(Blade blade) {
    return CONTENT("blade", blade_text(blade));
}

Timeline *blade_three_cuts(void) {
    Content *content = blade_content((Blade){0});
    const Setup setup = sim_default_setup(&content->tables);
    const State start = sim_start(&content->tables, &setup);
    Timeline *timeline = timeline_create(content, &start);
    content_release(content);
    for (int32_t tick = 0, press = 0; tick < BLADE_TICKS; tick++) {
        const bool pressed = press < BLADE_PRESSES && tick == blade_press_ticks[press];
        press += pressed;
        timeline_play(timeline, (Buttons[]){pressed ? BUTTON_BIT(BUTTON_LIGHT) : 0, 0});
    }
    return timeline;
}
