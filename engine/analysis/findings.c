#include "engine/analysis/findings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"

void finding_free(Finding *finding) {
    free(finding->text);
    route_free(&finding->route);
    free(finding->inputs);
    *finding = (Finding){0};
}

void findings_free(Findings *findings) {
    if (!findings)
        return;
    for (int32_t i = 0; i < findings->count; i++)
        finding_free(&findings->items[i]);
    arrfree(findings->items);
    content_release(findings->content);
    free(findings);
}

Timeline *finding_timeline(const Findings *findings, const Finding *finding) {
    Timeline *timeline = timeline_create(findings->content, &finding->start);
    for (int32_t tick = 0; tick < finding->ticks; tick++)
        timeline_append(timeline, finding->inputs[tick], 1);
    return timeline;
}

const Finding *findings_best(const Findings *findings, const char *weapon, bool plain) {
    for (int32_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        if (finding->kind == FINDING_ROUTE && name_equal(finding->weapon, weapon) &&
            !(plain && (finding->corner || finding->meter > 0)))
            return finding;
    }
    return NULL;
}

int32_t findings_count(const Findings *findings, FindingKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < findings->count; i++)
        count += findings->items[i].kind == kind;
    return count;
}

#define SPACE                                                                                      \
    "fighters touching, mid-screen (no wall in reach) and in the corner, with no meter and with "  \
    "full meter, against a standing defender who survives "                                        \
    "and does nothing, or only blocks; every branch, switch attack, idle switch and jump at its "  \
    "first legal tick, after each further hit and in grace; every link; in the air and in "        \
    "juggles an attack must connect before another follows, and a jump-in, or a link that "        \
    "misses, is tried "                                                                            \
    "again every 3 frames"
#define DELAYS                                                                                     \
    "; all that from the centre of the stage with its real walls too; and from the other starts, " \
    "dodge cancels, backward jumps, walks forward of 4, 8 and 12 frames, and every legal "         \
    "delay of an attack or cancel"

const char *findings_space(SearchDepth depth) {
    static const char *const spaces[] = {
        SPACE,
        SPACE DELAYS " until the defender is launched, after which only an attack that misses is "
                     "delayed, a frame at a time",
        SPACE DELAYS ", even in juggles"};
    return spaces[depth];
}

PRINTF_LIKE(4, 5)
static void add_change(FindingChange **changes, bool loud, const Finding *finding,
                       const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = memory_alloc(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    arrput(*changes, ((FindingChange){loud, finding, text}));
}

static bool has_loop(const Findings *findings, const Finding *loop) {
    for (int32_t i = 0; findings && i < findings->count; i++) {
        const Finding *other = &findings->items[i];
        if (other->kind == loop->kind && name_equal(other->weapon, loop->weapon) &&
            name_equal(other->text, loop->text) && (loop->corner || !other->corner))
            return true;
    }
    return false;
}

static const char *loop_name(const Finding *loop) {
    return loop->kind == FINDING_INFINITE ? "infinite" : "endless block string";
}

static void compare_loud(FindingChange **changes, const Findings *before, const Findings *after) {
    const char *fresh = before ? "new " : "";
    for (int32_t i = 0; i < after->count; i++) {
        const Finding *loop = &after->items[i];
        if (loop->kind != FINDING_ROUTE && !has_loop(before, loop))
            add_change(changes, true, loop, "%s%s%s: %s", fresh, loop_name(loop),
                       loop->corner ? " in the corner" : "", loop->text);
    }
    for (int32_t i = 0; i < after->count; i++) {
        const Finding *route = &after->items[i];
        const Finding *old = before ? findings_best(before, route->weapon, false) : NULL;
        if (route->kills && !(old && old->kills))
            add_change(changes, true, route, "%skill from full health: %s route, %d damage", fresh,
                       route->weapon, route->damage);
    }
}

static void compare_best(FindingChange **changes, const Findings *before, const Findings *after,
                         const char *weapon) {
    // The meterless route gets a line only where the top one has none.
    const ptrdiff_t count = arrlen(*changes);
    for (int plain = 0; plain < 2 && arrlen(*changes) == count; plain++) {
        const Finding *old = findings_best(before, weapon, plain);
        const Finding *now = findings_best(after, weapon, plain);
        const char *kind = plain ? " meterless mid-screen" : "";
        if ((old && old->endless) || (now && now->endless))
            continue;
        if (old && now && old->damage != now->damage)
            add_change(changes, false, now, "best%s %s route %d → %d", kind, weapon, old->damage,
                       now->damage);
        else if (now && !old)
            add_change(changes, false, now, "best%s %s route %d", kind, weapon, now->damage);
        else if (old && !now)
            add_change(changes, false, NULL, "no%s %s route any more", kind, weapon);
    }
}

FindingChange *findings_compare(const Findings *before, const Findings *after) {
    FindingChange *changes = NULL;
    compare_loud(&changes, before, after);
    if (!before || !after->complete)
        return changes;
    for (int32_t i = 0; i < before->count; i++) {
        Finding loop = before->items[i];
        loop.corner = true; // anywhere
        if (loop.kind != FINDING_ROUTE && !has_loop(after, &loop))
            add_change(&changes, false, NULL, "%s gone: %s", loop_name(&loop), loop.text);
    }
    for (int32_t i = 0; before->complete && i < after->content->weapon_count; i++)
        compare_best(&changes, before, after, after->content->wheel[i]->name);
    for (int32_t i = 0; i < before->content->weapon_count; i++)
        if (content_find_weapon(after->content, before->content->wheel[i]->name) < 0)
            add_change(&changes, false, NULL, "%s is gone", before->content->wheel[i]->name);
    return changes;
}

void finding_changes_free(FindingChange *changes) {
    for (ptrdiff_t i = 0; i < arrlen(changes); i++)
        free(changes[i].text);
    arrfree(changes);
}
