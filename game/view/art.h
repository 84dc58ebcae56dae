// All that the fight is shown with: sheets, palettes, the stage and the names of the sounds. The
// program keeps one. Pictures are decoded on other threads, those on screen first, and whatever is
// saved under the assets folder is read again.
#pragma once

#include "game/ui/canvas.h"
#include "game/view/sheet_store.h"
#include "game/view/stage.h"

typedef struct Art Art;

// One cel of one sheet. It may be kept across reloads. Zero draws nothing.
typedef struct {
    SheetId sheet;
    int32_t cel;
    float scale;
    int32_t origin_x, origin_y; // x is UNSET for the cel's own
    bool pixel_art;
} Sprite;

// Its pointers last until the next art_update. All zero is no clip.
typedef struct {
    const Sheet *sheet;
    const Clip *clip;
    Sprite sprite;
} ArtClip;

// Zero draws the sprite as it is, facing right.
typedef struct {
    float scale;
    bool flip;
    const char *palette; // "p1", "p2" or "dummy"
    Color tint;          // multiplies colour and opacity
    bool silhouette;     // all in the tint
    bool additive;
} SpriteStyle;

Art *art_open(const char *assets_folder);
void art_close(Art *art); // before the window closes; takes NULL

// Call once a frame, before drawing. Returns whether files changed or finished loading, so that
// art_problems and asset_check_weapon may now say something else.
bool art_update(Art *art);

// Has every sheet that these weapons need read in the background, `first`'s ahead of the rest.
void art_want(Art *art, const Content *content, int first);

// Blocks until all that is wanted has been read: for screenshots and tests.
void art_wait(Art *art);

// Adds the errors of the art that is there but cannot be read.
void art_problems(const Art *art, Diagnostics *out);

// The weapon's own sheet, or the base sheet for a NULL weapon. NULL while it is loading and if
// there is none; valid until the next art_update.
const Sheet *art_sheet(Art *art, const DataFile *weapon);

// From the weapon's own sheet, else the base sheet.
ArtClip art_clip(Art *art, const DataFile *weapon, const char *name);

// From assets/effects/effects.json.
ArtClip art_effect(Art *art, const char *name);

// The cel at a place in the clip, and the one that shows after playing it for a time.
Sprite art_cel(ArtClip clip, int32_t place);
Sprite art_play(ArtClip clip, int64_t ticks, bool loop);

// Draws the sprite with its feet at `feet`.
void art_draw(Art *art, Canvas *canvas, Sprite sprite, Point feet, SpriteStyle style);

// What it covers at scale 1 with its feet at (0, 0), facing right: to fit a thumbnail.
Rect art_bounds(Art *art, Sprite sprite);

// The colour that stands for a palette's wearer.
Color art_palette_color(const Art *art, const char *palette);

static inline Color weapon_color(const Weapon *weapon) {
    return weapon->look.color == UNSET ? 0xFFFFFFFFU : (Color)weapon->look.color << 8 | 0xFFU;
}

// The file's name, for the mixer, of a sound at a combo's step (from 1); NULL if there is none.
const char *art_sound(const Art *art, const char *name, int32_t step);

Stage *art_stage(Art *art);
