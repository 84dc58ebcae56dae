#include "game/editor/timing.h"

#include <SDL.h>

static Edge edge_of(const Node *node) {
    Edge edge = {0};
    if (node_is(node, NODE_NUMBER))
        return (Edge){EDGE_FRAME, node_int(node, 1, 2 * MAX_TICKS, 1)};
    return node_text(node) && edge_parse(node->text, &edge) ? edge : (Edge){0};
}

ComboWindow timing_window(const Timing *timing, const Node *window) {
    const Edge from = edge_of(node_at(window, 0));
    const Edge to = edge_of(node_at(window, 1));
    if (from.kind == EDGE_NONE || to.kind == EDGE_NONE)
        return (ComboWindow){0};
    return (ComboWindow){SDL_max(edge_frame(from, timing->scale), 1),
                         SDL_max(edge_frame(to, timing->scale), 1)};
}

Timing timing_of(const Slot *state) {
    const int32_t rate = node_int(slot_get(state, "rate"), 1, 10000, 100);
    const int32_t frames = node_int(slot_get(state, "frames"), 1, MAX_TICKS, 1);
    const Node *hits = slot_get(state, "hits");
    Timing timing = {
        .scale = {rate, frame_at_rate(frames, rate), 1},
        .grace = node_int(slot_get(state, "grace"), 0, MAX_TICKS, 0),
        .cooldown = node_int(slot_get(state, "cooldown"), 0, MAX_TICKS, 0),
        .hit_count = node_is(hits, NODE_LIST) ? SDL_min(node_count(hits), MAX_HITS) : 0,
    };
    for (int32_t i = 0; i < timing.hit_count; i++) {
        const Slot hit = slot_hit(state, i);
        const int32_t from = frame_at_rate(node_int(slot_get(&hit, "at"), 1, MAX_TICKS, 1), rate);
        const int32_t to = from + node_int(slot_get(&hit, "active"), 1, MAX_TICKS, 1) - 1;
        timing.hits[i] = (ComboWindow){from, SDL_max(SDL_min(to, timing.scale.frames), from)};
        if (i > 0 && timing.hits[i - 1].to >= from && timing.hits[i - 1].from < from)
            timing.hits[i - 1].to = from - 1;
        timing.scale.last_hit = from;
    }
    timing.cancel = timing_window(&timing, slot_get(state, "cancel"));
    return timing;
}

ComboWindow timing_branch_window(const Timing *timing, const Slot *branch) {
    const Node *own = slot_get(branch, "window");
    const int32_t frames = timing->scale.frames;
    if (own)
        return timing_window(timing, own);
    if (timing->grace == 0)
        return timing->cancel;
    return (ComboWindow){combo_window_exists(timing->cancel) ? timing->cancel.from : frames + 1,
                         frames + timing->grace};
}

// The number to write for a frame that is played: exact where the rate has one, else the nearest.
static int32_t written_frame(const Timing *timing, int32_t frame, int32_t most) {
    const int64_t written = ((int64_t)frame * timing->scale.rate + 50) / 100;
    return (int32_t)SDL_clamp(written, 1, most);
}

static int32_t written_hit(const Slot *state, int32_t index) {
    const Slot hit = slot_hit(state, index);
    return node_int(slot_get(&hit, "at"), 1, MAX_TICKS, 1);
}

void timing_set_length(const Slot *state, const Timing *timing, int32_t frames) {
    const int32_t least = timing->hit_count ? written_hit(state, timing->hit_count - 1) : 1;
    const Slot length = slot_key(state, "frames");
    if (frames != timing->scale.frames)
        node_set_int(slot_open(&length), SDL_max(written_frame(timing, frames, MAX_TICKS), least));
}

// What to write for a hit on `frame` that must play from `first` to `last`; 0 if nothing does.
static int32_t fit_hit(const Slot *state, const Timing *timing, int32_t frame, int32_t first,
                       int32_t last) {
    const int32_t most = node_int(slot_get(state, "frames"), 1, MAX_TICKS, 1);
    const int32_t written = written_frame(timing, SDL_clamp(frame, first, last), most);
    const int32_t played = frame_at_rate(written, timing->scale.rate);
    return played >= first && played <= last ? written : 0;
}

void timing_move_hit(const Slot *state, const Timing *timing, int32_t hit, int32_t frame) {
    const int32_t written = fit_hit(
        state, timing, frame, hit > 0 ? timing->hits[hit - 1].from + 1 : 1,
        hit + 1 < timing->hit_count ? timing->hits[hit + 1].from - 1 : timing->scale.frames);
    const Slot slot = slot_hit(state, hit);
    const Slot at = slot_key(&slot, "at");
    if (written && frame_at_rate(written, timing->scale.rate) != timing->hits[hit].from)
        node_set_int(slot_open(&at), written);
}

int32_t timing_add_hit(const Slot *state, const Timing *timing, int32_t frame) {
    const int32_t frames = timing->scale.frames;
    for (int32_t tried = 0; tried < frames && timing->hit_count < MAX_HITS; tried++) {
        const int32_t at = (SDL_clamp(frame, 1, frames) - 1 + tried) % frames + 1;
        int32_t index = 0;
        while (index < timing->hit_count && timing->hits[index].from < at)
            index++;
        const int32_t written = fit_hit(state, timing, at, at, at);
        if (!written || (index < timing->hit_count && timing->hits[index].from == at))
            continue;
        const Slot hits = slot_key(state, "hits");
        Node *list = slot_open(&hits);
        if (list->kind != NODE_LIST)
            node_clear(list, NODE_LIST);
        node_set_int(node_insert(list, node_at(list, index - 1), NULL), written);
        return index;
    }
    return -1;
}

void timing_remove_hit(const Slot *state, int32_t hit) {
    const Slot hits = slot_key(state, "hits");
    node_remove(node_at(slot_open(&hits), hit));
}

static void write_edge(Node *node, const Timing *timing, EdgeKind kind, int32_t frame) {
    const WindowScale scale = timing->scale;
    const int32_t percent = (int32_t)SDL_min((int64_t)frame * 100 / scale.frames, MAX_PERCENT);
    const int32_t offset = frame - (kind == EDGE_HIT ? scale.last_hit : scale.frames);
    char text[24];
    if (kind == EDGE_PERCENT && edge_frame((Edge){kind, percent}, scale) == frame) {
        snprintf(text, sizeof text, "%d%%", percent);
    } else if ((kind == EDGE_HIT || kind == EDGE_END) && abs(offset) <= MAX_TICKS) {
        snprintf(text, sizeof text, "%s%+d", kind == EDGE_HIT ? "hit" : "end", offset);
        text[offset ? strlen(text) : strlen("end")] = '\0';
    } else {
        node_set_int(node, written_frame(timing, frame, 2 * MAX_TICKS));
        return;
    }
    node_set_text(node, text);
}

void timing_set_window(const Slot *window, const Timing *timing, ComboWindow frames) {
    const ComboWindow before = timing_window(timing, slot_value(window));
    if (before.from == frames.from && before.to == frames.to)
        return;
    Node *list = slot_open(window);
    if (!combo_window_exists(before)) {
        // A new window follows the hit and the end as those are tuned.
        const bool after_hit = timing->hit_count > 0 && frames.from > timing->scale.last_hit;
        node_clear(list, NODE_LIST);
        write_edge(node_append(list, NULL), timing,
                   frames.from > timing->scale.frames ? EDGE_END
                   : after_hit                        ? EDGE_HIT
                                                      : EDGE_FRAME,
                   frames.from);
        write_edge(node_append(list, NULL), timing,
                   frames.to >= timing->scale.frames ? EDGE_END : EDGE_FRAME, frames.to);
        return;
    }
    if (before.from != frames.from)
        write_edge(list->first, timing, edge_of(list->first).kind, frames.from);
    if (before.to != frames.to)
        write_edge(list->first->next, timing, edge_of(list->first->next).kind, frames.to);
}
