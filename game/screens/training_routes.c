// What the route search has to say in training, and showing a route that it found.
#include <string.h>

#include "engine/analysis/rig.h"
#include "game/platform/clock.h"
#include "game/screens/training_state.h"

#define QUIET_NS (8 * NS_PER_SECOND)
#define LOUD_NS (20 * NS_PER_SECOND)

enum { QUIET_CHANGES = 4, NEWS_SIZE = 512 };

void training_follow_routes(Training *self) {
    Scout *scout = self->app->scout;
    // A headless App is a test or a screenshot, which must not depend on a thread's pace.
    if (!self->app->options.headless)
        scout_wake(scout);
    if (self->routes.serial != scout_serial(scout))
        self->routes = (RouteNews){.serial = scout_serial(scout), .since_ns = self->app->now_ns};
}

// The `turn`th thing worth showing: what has changed, else a loop, else the held weapon's routes.
static const Finding *choose(const Training *self, int32_t turn) {
    const Findings *findings = scout_findings(self->app->scout);
    const int held = self->routes.weapon;
    const Finding *worthy[4 * MAX_LOOPS];
    int32_t count = 0;
    int32_t change_count = 0;
    const FindingChange *changes = scout_changes(self->app->scout, &change_count);
    for (int32_t i = 0; i < change_count && count < MAX_LOOPS; i++)
        if (changes[i].finding)
            worthy[count++] = changes[i].finding;
    for (int routes = 0; routes < 2; routes++) {
        for (int32_t i = 0; i < findings->count && count < (int32_t)SDL_arraysize(worthy); i++) {
            const Finding *finding = &findings->items[i];
            bool wanted = finding->kind != FINDING_ROUTE
                              ? !routes
                              : routes && finding->weapon == findings->content->wheel[held]->name;
            for (int32_t k = 0; k < count; k++)
                wanted &= worthy[k] != finding;
            if (wanted)
                worthy[count++] = finding;
        }
    }
    return count > 0 ? worthy[turn % count] : NULL;
}

// The finding's start, with the user as the attacker and everyone's health as it is set here.
static State start_of(const Training *self, const Finding *finding) {
    const State *now = session_state(self->session);
    State start = finding->start;
    for (int player = 0; player < PLAYERS; player++) {
        Fighter *fighter = &start.fighters[player];
        *fighter = finding->start.fighters[player == self->human ? ATTACKER : DEFENDER];
        fighter->health = fighter->max_health = now->fighters[player].max_health;
    }
    start.side = (int8_t)(self->human == ATTACKER ? start.side : -start.side);
    return start;
}

static int32_t command_count(const Training *self) {
    int32_t count = 0;
    timeline_commands(self->session->timeline, &count);
    return count;
}

void training_show_route(Training *self) {
    Scout *scout = self->app->scout;
    RouteNews *news = &self->routes;
    scout_wake(scout);
    training_follow_routes(self);
    if (scout_is_behind(scout)) {
        session_notice(self->session, TONE_INFO, "Still searching for routes");
        return;
    }
    Content *content = scout_findings(scout)->content;
    if (timeline_content(self->session->timeline) != content) {
        session_notice(self->session, TONE_INFO,
                       "These are a recording's weapons: routes are found for those on disk");
        return;
    }
    // A route may switch weapons, so later turns stay with the one that was in hand at the first.
    if (news->turn == 0)
        news->weapon = session_state(self->session)->fighters[self->human].combo.weapon;
    const Finding *finding = choose(self, news->turn++);
    if (!finding) {
        session_notice(self->session, TONE_INFO, "This weapon has no route");
        return;
    }
    training_command(
        self, &(Command){.kind = COMMAND_LOAD, .snapshot = {start_of(self, finding), content}});
    self->paused = self->waits_for_press = false;
    news->shown = finding;
    news->playing = true;
    news->first_tick = timeline_tick(self->session->timeline);
    news->commands = command_count(self);
    if (finding->kind == FINDING_ROUTE)
        session_notice(self->session, TONE_INFO, "%d damage: %s", finding->damage, finding->text);
    else
        session_notice(self->session, TONE_INFO, "%d laps of %s", LOOP_LAPS, finding->text);
}

bool training_route_buttons(Training *self, Buttons held, Buttons both[PLAYERS]) {
    RouteNews *news = &self->routes;
    training_follow_routes(self);
    news->turn = held ? 0 : news->turn;
    if (!news->playing)
        return false;
    const int32_t tick = timeline_tick(self->session->timeline) - news->first_tick;
    news->playing = !held && tick < news->shown->ticks && command_count(self) == news->commands;
    if (!news->playing)
        return false;
    both[self->human] = news->shown->inputs[tick][ATTACKER];
    both[!self->human] = news->shown->inputs[tick][DEFENDER];
    return true;
}

static void append(char *text, const char *before, const char *more) {
    text_append(text, NEWS_SIZE, "%s%s", text[0] ? before : "", more);
}

static void write_quiet_news(const Training *self, char text[NEWS_SIZE]) {
    const Findings *findings = scout_findings(self->app->scout);
    const bool fresh = self->app->now_ns - self->routes.since_ns < QUIET_NS;
    int32_t count = 0;
    const FindingChange *changes = scout_changes(self->app->scout, &count);
    for (int32_t i = 0; fresh && i < count && i < QUIET_CHANGES; i++)
        append(text, " · ", changes[i].text);
    const int32_t infinites = findings_count(findings, FINDING_INFINITE);
    if (fresh && !findings->complete && infinites == 0)
        append(text, " · ", "too many routes to search here: run rekka routes");
    char still[64];
    snprintf(still, sizeof still, "%d infinite%s", infinites, infinites == 1 ? "" : "s");
    if (infinites > 0)
        append(text, " · ", still);
    if (text[0] && (infinites > 0 || (count > 0 && changes[0].finding)))
        append(text, " · ", "F9 shows it");
}

void training_draw_routes(const Training *self, Rect area) {
    const Scout *scout = self->app->scout;
    Canvas *canvas = self->app->canvas;
    if (scout_is_behind(scout) || self->routes.serial != scout_serial(scout) ||
        self->routes.playing)
        return;
    int32_t count = 0;
    const FindingChange *changes = scout_changes(scout, &count);
    char text[NEWS_SIZE] = "";
    if (count > 0 && changes[0].loud && self->app->now_ns - self->routes.since_ns < LOUD_NS) {
        int32_t others = 0;
        while (others + 1 < count && changes[others + 1].loud)
            others++;
        snprintf(text, sizeof text, others ? "F9 shows it, and %d more in turn" : "F9 shows it",
                 others);
        banner_draw(canvas, area, TONE_ERROR, changes[0].text, text);
        return;
    }
    write_quiet_news(self, text);
    if (!text[0])
        return;
    const float width = fminf(text_width(canvas, (TextStyle){0}, text) + 38, area.w);
    banner_draw(canvas, rect_centered(area, width, area.h),
                findings_count(scout_findings(scout), FINDING_INFINITE) ? TONE_WARNING : TONE_INFO,
                NULL, text);
}
