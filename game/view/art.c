#include "game/view/art.h"

#include <stdlib.h>

#include "engine/content/ds.h"
#include "game/platform/watcher.h"
#include "game/view/cel_timing.h"

enum { IMAGE_BUDGET_BYTES = 12 << 20, MAX_SHRINK = 16 };

// A cel unpacked for drawing.
typedef struct {
    uint32_t version, drawn_at;
    int32_t cel;
    CelFinish finish;
    Image *image;
} CachedCel;

struct Art {
    Path folder, base_path, effects_path;
    SheetStore *sheets;
    Stage *stage;
    Palettes palettes;
    Diagnostics palette_problems;
    FileList sounds;
    Watcher *folder_watcher, *sounds_watcher;
    CachedCel *cache;
    size_t cache_bytes;
    uint32_t frame;
};

static size_t image_bytes(const Image *image) {
    return image ? (size_t)image->width * (size_t)image->height * sizeof(uint32_t) : 0;
}

static void evict(Art *art, size_t index) {
    art->cache_bytes -= image_bytes(art->cache[index].image);
    image_destroy(art->cache[index].image);
    arrdelswap(art->cache, index);
}

static void empty_cache(Art *art) {
    while (arrlenu(art->cache) > 0)
        evict(art, 0);
}

// What the last frame drew stays, however large, or each frame would unpack it again.
static void trim_cache(Art *art) {
    while (art->cache_bytes > IMAGE_BUDGET_BYTES) {
        size_t oldest = 0;
        for (size_t i = 1; i < arrlenu(art->cache); i++)
            oldest = art->cache[i].drawn_at < art->cache[oldest].drawn_at ? i : oldest;
        if (art->cache[oldest].drawn_at == art->frame)
            return;
        evict(art, oldest);
    }
}

static void read_palettes(Art *art) {
    diagnostics_clear(&art->palette_problems);
    palettes_read(path_join(art->folder.text, "palettes.json").text, &art->palettes,
                  &art->palette_problems);
    empty_cache(art);
}

Art *art_open(const char *assets_folder) {
    Art *art = memory_alloc(sizeof *art);
    art->folder = path_from(assets_folder);
    art->base_path = asset_named_sheet(assets_folder, BASE_SHEET);
    art->effects_path = path_join(assets_folder, "effects/effects.json");
    art->stage = stage_open(path_join(assets_folder, "stage").text);
    art->sheets = sheet_store_open();
    art->folder_watcher = watcher_open(assets_folder);
    art->sounds_watcher = watcher_open(path_join(assets_folder, "sounds").text);
    art->sounds = asset_list(assets_folder, "sounds", ".wav");
    read_palettes(art);
    return art;
}

void art_close(Art *art) {
    if (!art)
        return;
    empty_cache(art);
    arrfree(art->cache);
    sheet_store_close(art->sheets);
    stage_close(art->stage);
    watcher_close(art->folder_watcher);
    watcher_close(art->sounds_watcher);
    files_list_free(&art->sounds);
    diagnostics_clear(&art->palette_problems);
    free(art);
}

bool art_update(Art *art) {
    bool changed = sheet_store_update(art->sheets);
    changed |= stage_update(art->stage);
    const char *const *names = NULL;
    for (size_t left = watcher_poll(art->folder_watcher, &names); left > 0; left--)
        if (name_equal(names[left - 1], "palettes.json")) {
            read_palettes(art);
            changed = true;
        }
    if (watcher_poll(art->sounds_watcher, &names)) {
        files_list_free(&art->sounds);
        art->sounds = asset_list(art->folder.text, "sounds", ".wav");
        changed = true;
    }
    trim_cache(art);
    art->frame++;
    return changed;
}

static SheetId sheet_of(Art *art, const DataFile *weapon) {
    return sheet_store_want(art->sheets, weapon ? asset_weapon_sheet(art->folder.text, weapon).text
                                                : art->base_path.text);
}

void art_want(Art *art, const Content *content, int first) {
    if (!sheet_of(art, content->weapons[first]))
        sheet_of(art, NULL);
    sheet_store_want(art->sheets, art->effects_path.text);
    for (int32_t i = 0; i < content->weapon_count; i++)
        sheet_of(art, content->weapons[i]);
    sheet_of(art, NULL);
}

void art_wait(Art *art) {
    sheet_store_wait(art->sheets);
    stage_wait(art->stage);
}

void art_problems(const Art *art, Diagnostics *out) {
    sheet_store_problems(art->sheets, out);
    diagnostics_append(out, stage_problems(art->stage));
    diagnostics_append(out, &art->palette_problems);
}

const Sheet *art_sheet(Art *art, const DataFile *weapon) {
    return sheet_store_get(art->sheets, sheet_of(art, weapon)).sheet;
}

static ArtClip clip_in(Art *art, SheetId id, const char *name) {
    const Sheet *sheet = sheet_store_get(art->sheets, id).sheet;
    const Clip *clip = sheet_find_clip(sheet, name);
    return clip ? (ArtClip){sheet, clip, {.sheet = id, .scale = 1, .origin_x = UNSET}}
                : (ArtClip){0};
}

ArtClip art_clip(Art *art, const DataFile *weapon, const char *name) {
    SheetId own = sheet_of(art, weapon);
    if (!name || sheet_store_get(art->sheets, own).pending)
        return (ArtClip){0};
    ArtClip found = clip_in(art, own, name);
    if (!found.clip || !weapon)
        return clip_in(art, sheet_of(art, NULL), name);
    const Look *look = &weapon->weapon.look;
    found.sprite =
        (Sprite){own, 0, (float)look->scale / 100, look->origin.x, look->origin.y, look->pixel_art};
    return found;
}

ArtClip art_effect(Art *art, const char *name) {
    return clip_in(art, sheet_store_want(art->sheets, art->effects_path.text), name);
}

Sprite art_cel(ArtClip clip, int32_t place) {
    if (clip.clip)
        clip.sprite.cel = clip_cel(clip.clip, SDL_clamp(place, 0, clip_length(clip.clip) - 1));
    return clip.sprite;
}

Sprite art_play(ArtClip clip, int64_t ticks, bool loop) {
    if (!clip.clip)
        return clip.sprite;
    int64_t length_ms = cel_timing_length_ms(clip.sheet, clip.clip);
    int64_t ms = ticks * 1000 / TICKS_PER_SECOND;
    return art_cel(
        clip, cel_timing_stretch(clip.sheet, clip.clip, loop ? ms % length_ms : ms, length_ms));
}

static Image *image_of(Art *art, const StoredSheet *stored, int32_t cel, CelFinish finish) {
    for (size_t i = 0; i < arrlenu(art->cache); i++) {
        CachedCel *cached = &art->cache[i];
        if (cached->version == stored->version && cached->cel == cel &&
            cached->finish.palette == finish.palette && cached->finish.shrink == finish.shrink &&
            cached->finish.silhouette == finish.silhouette) {
            cached->drawn_at = art->frame;
            return cached->image;
        }
    }
    Image *image = cel_pixels_unpack(&stored->pixels[cel], &stored->sheet->cels[cel], finish);
    arrput(art->cache, ((CachedCel){stored->version, art->frame, cel, finish, image}));
    art->cache_bytes += image_bytes(image);
    return image;
}

Rect art_bounds(Art *art, Sprite sprite) {
    const Sheet *sheet = sheet_store_get(art->sheets, sprite.sheet).sheet;
    if (!sheet || sprite.cel >= sheet->cel_count)
        return (Rect){0};
    const Cel *cel = &sheet->cels[sprite.cel];
    bool own = sprite.origin_x == UNSET;
    return (Rect){(float)(cel->offset.x - (own ? cel->origin.x : sprite.origin_x)) * sprite.scale,
                  (float)(cel->offset.y - (own ? cel->origin.y : sprite.origin_y)) * sprite.scale,
                  (float)cel->width * sprite.scale, (float)cel->height * sprite.scale};
}

void art_draw(Art *art, Canvas *canvas, Sprite sprite, Point feet, SpriteStyle style) {
    Rect bounds = art_bounds(art, sprite);
    float scale = style.scale > 0 ? style.scale : 1;
    Rect place = {feet.x + (style.flip ? -bounds.x - bounds.w : bounds.x) * scale,
                  feet.y + bounds.y * scale, bounds.w * scale, bounds.h * scale};
    if (place.w <= 0 || place.h <= 0 || !rect_overlaps(place, canvas_bounds(canvas)))
        return;
    CelFinish finish = {style.silhouette ? NULL : palettes_find(&art->palettes, style.palette),
                        style.silhouette, 1};
    // Smooth scaling skips pixels below half size, which makes thumbnails ragged.
    float real_scale = scale * sprite.scale * canvas_scale(canvas);
    while (real_scale * (float)finish.shrink <= 0.5F && finish.shrink < MAX_SHRINK)
        finish.shrink *= 2;
    StoredSheet stored = sheet_store_get(art->sheets, sprite.sheet);
    Image *image = image_of(art, &stored, stored.sheet->cels[sprite.cel].same_as, finish);
    canvas_image(canvas, image, (SDL_Rect){0}, place,
                 (ImageStyle){.tint = style.tint,
                              .flip = style.flip,
                              .additive = style.additive,
                              .nearest = sprite.pixel_art});
}

Color art_palette_color(const Art *art, const char *palette) {
    uint8_t rgb[] = {0x50, 0x96, 0xFF}; // the blue that the fighter is drawn in
    palette_map(palettes_find(&art->palettes, palette), rgb);
    return (Color)rgb[0] << 24 | (Color)rgb[1] << 16 | (Color)rgb[2] << 8 | 0xFFU;
}

const char *art_sound(const Art *art, const char *name, int32_t step) {
    return asset_sound_for_step(&art->sounds, name, step);
}

Stage *art_stage(Art *art) {
    return art->stage;
}
