// Packs rectangles into shelves of a fixed width.
#pragma once

typedef struct {
    int id, w, h; // the caller's; `w` is at most the shelf's width
    int x, y;
} Place;

// Sets each place's x and y, and returns the height used.
int pack_shelves(Place *places, int count, int width);
