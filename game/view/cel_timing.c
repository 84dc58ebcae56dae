#include "game/view/cel_timing.h"

// A frame of an attack on which the place is known.
typedef struct {
    int32_t frame, place;
} Anchor;

static int32_t span_ms(const Sheet *sheet, const Clip *clip, int32_t from, int32_t until) {
    int32_t total = 0;
    for (int32_t place = from; place < until; place++)
        total += sheet->cels[clip_cel(clip, place)].duration_ms;
    return total;
}

int32_t cel_timing_length_ms(const Sheet *sheet, const Clip *clip) {
    return span_ms(sheet, clip, 0, clip_length(clip));
}

static int32_t stretch(const Sheet *sheet, const Clip *clip, int32_t from, int32_t until,
                       int64_t part, int64_t whole) {
    int64_t left_ms = part * span_ms(sheet, clip, from, until) / (whole > 0 ? whole : 1);
    for (; from < until - 1; from++) {
        left_ms -= sheet->cels[clip_cel(clip, from)].duration_ms;
        if (left_ms < 0)
            break;
    }
    return from;
}

int32_t cel_timing_stretch(const Sheet *sheet, const Clip *clip, int64_t part, int64_t whole) {
    return stretch(sheet, clip, 0, clip_length(clip), part, whole);
}

// The impact cel after the place `previous`; the last one again once they run out; -1 for none.
static int32_t next_impact(const Sheet *sheet, const Clip *clip, int32_t previous) {
    for (int32_t place = previous + 1; place <= clip->to - clip->from; place++)
        if (sheet->cels[clip_cel(clip, place)].impact)
            return place;
    return previous;
}

static int32_t between(const Sheet *sheet, const Clip *clip, Anchor from, Anchor to,
                       int32_t frame) {
    int32_t part = frame - from.frame, whole = to.frame - from.frame;
    if (part <= 0)
        return from.place;
    // A blow that is struck again from an earlier cel winds up anew.
    if (to.place <= from.place)
        return part * 2 < whole ? from.place : to.place - (to.place > 0);
    // However short the wind-up, its last cel (the smear) gets the frame before the hit.
    if (part == whole - 1 && to.place < clip_length(clip))
        return to.place - 1;
    return stretch(sheet, clip, from.place, to.place, 2 * (int64_t)part + 1, 2 * (int64_t)whole);
}

int32_t cel_timing_attack(const Sheet *sheet, const Clip *clip, const ComboState *state,
                          const Hit *hits, int32_t frame) {
    int32_t length = clip_length(clip), impact = -1;
    Anchor from = {1, 0};
    for (int32_t i = 0; i < state->hit_count; i++) {
        impact = next_impact(sheet, clip, impact);
        Anchor hit = {state->hits[i].from, hits && hits[i].cel != UNSET ? hits[i].cel : impact};
        if (hit.place < 0 || hit.place >= length)
            continue;
        if (frame < hit.frame)
            return between(sheet, clip, from, hit, frame);
        from = hit;
    }
    return between(sheet, clip, from, (Anchor){state->frames + 1, length}, frame);
}
