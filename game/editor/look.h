// What the editor's panels draw alike.
#pragma once

#include "engine/analysis/branch_label.h"
#include "game/ui/messages.h"
#include "game/view/art.h"

#define LOOK_HIT 0xFF5C6CFFU
#define LOOK_HURT 0x5FDB95FFU
#define LOOK_PLAYING THEME_GOLD
#define LOOK_INHERITED_OPACITY 0.55F

enum { LOOK_TEXT_SIZE = 96 };

typedef struct {
    char text[LOOK_TEXT_SIZE];
    Color color;
} Label;

// "↓ heavy", in its button's colour; with `on`, "↓ heavy on hit".
Label look_input(const char *input, ComboCondition on);

// "true combo", "gap of 3"; empty for NULL and where there is nothing to judge.
Label look_verdict(const BranchLabel *label, ComboCondition on);

// "true", "gap 3", "far": for where the whole verdict does not fit.
void look_shorten(Label *verdict);

// What the analysis found, as a sentence.
void look_explain(const BranchLabel *label, char *text, size_t size);

Color look_severity(Severity severity);

// The sprite, as large as fits. `bounds` is what must fit, at scale 1 and from the feet.
void look_thumbnail(Art *art, Canvas *canvas, Sprite sprite, Rect bounds, Rect rect);

// A panel's title, and a line of dim text in the middle of an empty one.
void look_caption(Canvas *canvas, Rect rect, const char *text);
void look_empty(Canvas *canvas, Rect rect, const char *text);
