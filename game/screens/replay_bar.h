// The viewer's timeline: the whole recording in one track, with its marks and the cursor.
#pragma once

#include "game/screens/replay_marks.h"
#include "game/ui/ui.h"

enum { CLOCK_TEXT_SIZE = 16 };

// "4:05" or "1:04:05".
void replay_clock_text(int32_t ticks, char text[CLOCK_TEXT_SIZE]);

// The ticks that the track spans. The wheel narrows it around the cursor. Starts as {0}.
typedef struct {
    int32_t first, span;
} ReplayBar;

// Doubles (-1) or halves (1) the span.
void replay_bar_zoom(ReplayBar *bar, int direction, int32_t cursor, int32_t length);

// Returns where the mouse puts the cursor, or -1 while it does not hold the track.
int32_t replay_bar_draw(ReplayBar *bar, Ui *ui, Rect track, const ReplayMarks *marks,
                        int32_t cursor, int32_t length);

// What the marks' colours mean, ending at `right`.
void replay_bar_draw_legend(Canvas *canvas, Point right);
