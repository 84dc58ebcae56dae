#include "engine/agents/route.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/ds.h"

RouteStep *route_add(Route *route, RouteStepKind kind, const char *weapon, const char *state) {
    RouteStep step = {.kind = kind};
    snprintf(step.weapon, sizeof step.weapon, "%s", weapon);
    snprintf(step.state, sizeof step.state, "%s", state ? state : "");
    arrsetlen(route->steps, (size_t)route->count);
    arrput(route->steps, step);
    return &route->steps[route->count++];
}

Route route_slice(const Route *route, int32_t from, int32_t count) {
    Route slice = {.count = count};
    for (int32_t i = 0; i < count; i++)
        arrput(slice.steps, route->steps[from + i]);
    return slice;
}

void route_free(Route *route) {
    arrfree(route->steps);
    route->count = 0;
}

void route_clear_delays(Route *route) {
    for (int32_t i = 0; i < route->count; i++)
        route->steps[i].delay_ticks = 0;
}

void route_step_format(const Route *route, int32_t index, char text[ROUTE_STEP_TEXT_SIZE]) {
    const RouteStep *step = &route->steps[index];
    const char *way = step->direction > 0 ? " forward" : step->direction < 0 ? " back" : "";
    size_t used = 0;
    if (step->delay_ticks > 0 && index > 0)
        used = (size_t)snprintf(text, ROUTE_STEP_TEXT_SIZE, "[%d] ", step->delay_ticks);
    char *at = text + used;
    const size_t left = ROUTE_STEP_TEXT_SIZE - used;
    char hits[16] = "";
    if (index + 1 < route->count && step[1].cut_short)
        snprintf(hits, sizeof hits, "(%d)", step[1].after_hit);
    if (route_step_attacks(step))
        snprintf(at, left, "%s%s%s", step->kind == ROUTE_SWITCH_ATTACK ? "switch > " : "",
                 step->state, hits);
    else if (step->kind == ROUTE_SWITCH)
        snprintf(at, left, "switch to %s", step->weapon);
    else if (step->kind == ROUTE_WALK)
        snprintf(at, left, "walk%s %d", way, step->walk_ticks);
    else if (step->kind == ROUTE_BLOCK)
        snprintf(at, left, "tap block");
    else
        snprintf(at, left, "%s%s", step->kind == ROUTE_JUMP ? "jump" : "dodge", way);
}

static const char *separator(const RouteStep *step) {
    switch (step->kind) {
    case ROUTE_GRACE:
        return " ~> ";
    case ROUTE_ROOT:
    case ROUTE_SWITCH:
    case ROUTE_WALK:
    case ROUTE_BLOCK:
        return ", ";
    case ROUTE_JUMP:
    case ROUTE_DODGE:
        return step->cancels ? " > " : ", ";
    default:
        return " > ";
    }
}

char *route_format(const Route *route) {
    char *text = memory_alloc((size_t)route->count * (ROUTE_STEP_TEXT_SIZE + 4) + 1);
    char *end = text;
    for (int32_t i = 0; i < route->count; i++) {
        char step[ROUTE_STEP_TEXT_SIZE];
        route_step_format(route, i, step);
        end += sprintf(end, "%s%s", i > 0 ? separator(&route->steps[i]) : "", step);
    }
    return text;
}
