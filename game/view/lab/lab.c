#include "game/view/lab/lab.h"

#include <stdlib.h>

struct Lab {
    int32_t tick;
};

Lab *lab_create(void) {
    return memory_alloc(sizeof(Lab));
}

void lab_destroy(Lab *lab) {
    free(lab);
}

void lab_tick(Lab *lab, Timeline *timeline, const Events *events) {
    (void)events;
    lab->tick = timeline_tick(timeline);
}

void lab_seek(Lab *lab, Timeline *timeline, int32_t tick) {
    (void)timeline;
    lab->tick = tick;
}

void lab_draw(const Lab *lab, Canvas *canvas, const bool shown[LAB_OVERLAY_COUNT], int player) {
    (void)lab, (void)canvas, (void)shown, (void)player;
}
