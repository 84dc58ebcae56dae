// The automatic layout: each connected group of cards in columns from left to right, ordered to
// keep crossings few, and the groups packed into a wide picture. A link that passes a column has a
// lane of its own there, so that it never runs behind a card.
#pragma once

#include "game/editor/outline.h"
#include "game/ui/geometry.h"

#define CARD_WIDTH 176.0F
#define CARD_HEAD_HEIGHT 46.0F
#define CARD_ROW_HEIGHT 19.0F // of each link's label
#define CARD_TAG_HEIGHT 17.0F // above a card that is a root
#define COLUMN_GAP 68.0F
#define CARD_GAP 10.0F

// Starts as {0}. These are stb_ds arrays.
typedef struct {
    Point *places; // of each card's top left
    Point **lanes; // for each link, the left end of each lane in the order of travel
} Layout;

void layout_make(Layout *layout, const Outline *outline);
void layout_free(Layout *layout);

static inline float card_height(const Card *card) {
    return CARD_HEAD_HEIGHT + (float)card->link_count * CARD_ROW_HEIGHT +
           (card->link_count ? 3.0F : 0.0F);
}

// From a card's top, where its `row`th link leaves.
static inline float card_port_y(int32_t row) {
    return CARD_HEAD_HEIGHT + ((float)row + 0.5F) * CARD_ROW_HEIGHT;
}
