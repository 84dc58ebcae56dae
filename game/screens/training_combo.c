// Keeping the user's last combo as a recording of its own.
#include "game/screens/auto_record.h"
#include "game/screens/training_state.h"

enum { LEAD_TICKS = 20, TAIL_TICKS = 40, LONGEST_LEAD_TICKS = 3 * TICKS_PER_SECOND };

static bool is_calm(const Tables *tables, const Fighter *fighter) {
    return fighter_idle(tables, fighter) && !fighter_airborne(fighter) &&
           !fighter_has_projectile(fighter);
}

void last_combo_tick(LastCombo *combo, const Timeline *timeline, const Events *events, int player) {
    const int32_t now = timeline_tick(timeline);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->player != player)
            continue;
        if (event->kind == EVENT_HIT && (event->combo == 1 || combo->to != INT32_MAX)) {
            const int32_t start = SDL_max(combo->calm_tick, now - LONGEST_LEAD_TICKS) - LEAD_TICKS;
            combo->from = SDL_max(start, combo->jump_tick);
            combo->to = INT32_MAX;
        }
        if (event->kind == EVENT_HIT)
            combo->hits = event->combo;
        if (event->kind == EVENT_COMBO_END && combo->to == INT32_MAX)
            combo->to = now + TAIL_TICKS;
    }
    if (is_calm(&timeline_content(timeline)->tables, &timeline_state(timeline)->fighters[player]))
        combo->calm_tick = now;
}

void last_combo_jump(LastCombo *combo, int32_t tick) {
    combo->to = SDL_min(combo->to, tick);
    combo->jump_tick = tick;
}

void training_keep_combo(Training *self) {
    const LastCombo *combo = &self->combo;
    Session *session = self->session;
    if (combo->hits == 0 || combo->from < timeline_first_tick(session->timeline)) {
        session_notice(session, TONE_INFO, "There is no combo to keep yet");
        return;
    }
    char kind[32];
    FileError error;
    snprintf(kind, sizeof kind, "%d-hit-combo", combo->hits);
    const Path path = auto_record_new_path(auto_record_kept_folder().text, kind);
    Timeline *excerpt = timeline_excerpt(session->timeline, combo->from, combo->to);
    if (files_make_folders(path_folder(path.text).text, &error) &&
        recording_file_save(path.text, excerpt, session->roles, kind, &error))
        session_notice(session, TONE_GOOD, "Kept as %s", path.text);
    else
        session_notice(session, TONE_ERROR, "%s: %s", path.text[0] ? path.text : "Not kept",
                       path.text[0] ? error.text : PATHS_NO_HOME);
    timeline_destroy(excerpt);
}
