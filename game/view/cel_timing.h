// Which cel of a clip shows when. Each function returns a place in the clip, from 0.
#pragma once

#include "engine/content/sheet.h"

int32_t cel_timing_length_ms(const Sheet *sheet, const Clip *clip);

// `part` of the way through `whole`, with the cels weighed by their durations. The ends hold.
int32_t cel_timing_stretch(const Sheet *sheet, const Clip *clip, int64_t part, int64_t whole);

// On a frame (from 1) of an attack. Each hit's cel shows exactly on the hit's frame: its own
// `cel`, else the clip's next impact cel. The cels between are stretched. `hits` is NULL for a
// clip that stands in for the state's own, to which the hits' `cel`s do not refer.
int32_t cel_timing_attack(const Sheet *sheet, const Clip *clip, const ComboState *state,
                          const Hit *hits, int32_t frame);
