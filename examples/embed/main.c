// A game of its own with Rekka's combo controller in it. Presses and "it hit" go in; attacks and
// hit windows come out. Its whole world is one target, 120 pixels away.
#include <rekka.h>
#include <stdio.h>

static const char knife[] =
    "{\"actions\": {\"stab\": {\"damage\": 30, \"hitstun\": 18, \"hitstop\": 4, \"active\": 2,"
    "                          \"box\": [0, 80, 150, 40]}},"
    " \"defaults\": {\"action\": \"stab\", \"cancel\": [\"hit+2\", \"end\"]},"
    " \"roots\": {\"ground\": {\"light\": \"jab\"}},"
    " \"states\": {"
    "   \"jab\": {\"frames\": 16, \"hits\": [4],"
    "             \"next\": {\"light\": {\"to\": \"twist\", \"on\": \"hit\"}}},"
    "   \"twist\": {\"frames\": 24, \"hits\": [5, 11]}}}";

enum { TARGET_DISTANCE = 120 };

static void show(int tick, const RekkaEvent *event) {
    if (event->kind == REKKA_EVENT_ATTACK)
        printf("%2d: attack %s (%s)\n", tick, event->state, event->via);
    else if (event->kind == REKKA_EVENT_HIT_OPEN)
        printf("%2d: hit window opens\n", tick);
    else if (event->kind == REKKA_EVENT_HIT_CLOSE)
        printf("%2d: hit window closes\n", tick);
    else if (event->kind == REKKA_EVENT_DROPPED)
        printf("%2d: %s dropped: %s\n", tick, event->button, event->reason);
}

int main(void) {
    RekkaWeapons *weapons = rekka_weapons_create();
    if (!rekka_weapons_load(weapons, "knife", knife, sizeof knife - 1)) {
        fputs(rekka_weapons_messages(weapons), stderr);
        return 1;
    }
    RekkaController *hero = rekka_controller_create(weapons, "knife");

    int hitstop = 0;
    for (int tick = 0; tick < 60; tick++) {
        const bool pressing = tick == 0 || tick == 5 || tick == 14;
        const RekkaInput input = {.held = pressing ? REKKA_LIGHT : 0, .frozen = hitstop > 0};
        hitstop -= hitstop > 0;

        const RekkaEvent *events = NULL;
        const size_t count = rekka_tick(hero, &input, &events);
        for (size_t i = 0; i < count; i++)
            show(tick, &events[i]);

        const RekkaHit *hit = rekka_live_hit(hero);
        if (hit && hit->x + hit->width >= TARGET_DISTANCE) {
            printf("%2d: the target takes %d\n", tick, hit->damage);
            hitstop = hit->hitstop;
            rekka_report(hero, REKKA_HIT);
        }
    }
    rekka_controller_destroy(hero);
    rekka_weapons_destroy(weapons);
    return 0;
}
