#include "game/ui/glyphs.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/paths.h"

enum { CACHE_BUDGET_BYTES = 12 << 20, KERNING_SIZE_PX = 1000, ASCII = 128, UNKNOWN = INT16_MIN };

static const char *const font_files[FONT_COUNT] = {
    [FONT_REGULAR] = "Lato-Regular.ttf",
    [FONT_BOLD] = "Lato-Bold.ttf",
    [FONT_DISPLAY] = "Lato-BlackItalic.ttf",
};

typedef struct {
    TTF_Font *font;
    int size_px, outline_px;
    TTF_Font *kerning_font; // stays at one size, as changing it empties SDL_ttf's own cache
    int16_t kerning[ASCII][ASCII];
} Face;

typedef struct {
    uint64_t key;
    Glyph value;
} CachedGlyph;

struct Glyphs {
    Face faces[FONT_COUNT];
    CachedGlyph *cache;
    size_t cache_bytes;
};

static bool open_face(Face *face, const char *path) {
    face->font = TTF_OpenFont(path, KERNING_SIZE_PX);
    face->kerning_font = TTF_OpenFont(path, KERNING_SIZE_PX);
    if (!face->font || !face->kerning_font) {
        SDL_SetError("%s: cannot read this font", path);
        return false;
    }
    TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    TTF_SetFontHinting(face->kerning_font, TTF_HINTING_NONE);
    for (int i = 0; i < ASCII * ASCII; i++) {
        face->kerning[i / ASCII][i % ASCII] = UNKNOWN;
    }
    return true;
}

Glyphs *glyphs_open(const char *fonts_folder) {
    if (TTF_Init() != 0) {
        return NULL;
    }
    Glyphs *glyphs = memory_alloc(sizeof *glyphs);
    for (int font = 0; font < FONT_COUNT; font++) {
        if (!open_face(&glyphs->faces[font], path_join(fonts_folder, font_files[font]).text)) {
            glyphs_close(glyphs);
            return NULL;
        }
    }
    return glyphs;
}

static void empty_cache(Glyphs *glyphs) {
    for (size_t i = 0; i < hmlenu(glyphs->cache); i++) {
        image_destroy(glyphs->cache[i].value.image);
    }
    hmfree(glyphs->cache);
    glyphs->cache_bytes = 0;
}

void glyphs_close(Glyphs *glyphs) {
    empty_cache(glyphs);
    for (int font = 0; font < FONT_COUNT; font++) {
        TTF_CloseFont(glyphs->faces[font].font);
        TTF_CloseFont(glyphs->faces[font].kerning_font);
    }
    free(glyphs);
    TTF_Quit();
}

void glyphs_trim(Glyphs *glyphs) {
    if (glyphs->cache_bytes > CACHE_BUDGET_BYTES) {
        empty_cache(glyphs);
    }
}

static SDL_Rect inked_part(const SDL_Surface *rgba) {
    SDL_Point low = {rgba->w, rgba->h};
    SDL_Point high = {-1, -1};
    for (int y = 0; y < rgba->h; y++) {
        const uint8_t *row = (const uint8_t *)rgba->pixels + (ptrdiff_t)y * rgba->pitch;
        for (int x = 0; x < rgba->w; x++) {
            if (row[x * 4 + 3]) {
                low = (SDL_Point){SDL_min(low.x, x), SDL_min(low.y, y)};
                high = (SDL_Point){SDL_max(high.x, x), y};
            }
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static Image *render(Face *face, int outline_px, uint32_t character) {
    if (face->outline_px != outline_px) {
        TTF_SetFontOutline(face->font, face->outline_px = outline_px);
    }
    SDL_Surface *drawn =
        TTF_RenderGlyph32_Blended(face->font, character, (SDL_Color){255, 255, 255, 255});
    SDL_Surface *rgba = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    const SDL_Rect ink = rgba ? inked_part(rgba) : (SDL_Rect){0};
    Image *image = NULL;
    if (rgba && ink.w > 0) {
        const uint8_t *start = (const uint8_t *)rgba->pixels + ink.y * rgba->pitch + ink.x * 4;
        image = image_create(start, ink.w, ink.h, rgba->pitch);
    }
    SDL_FreeSurface(rgba);
    SDL_FreeSurface(drawn);
    return image;
}

static Glyph make_glyph(Glyphs *glyphs, Font font, int size_px, int outline_px,
                        uint32_t character) {
    Face *face = &glyphs->faces[font];
    Glyph glyph = {0};
    if (outline_px > 0) {
        glyph = glyphs_get(glyphs, font, size_px, 0, character);
        glyph.left -= outline_px;
        glyph.top -= outline_px;
    }
    if (face->size_px != size_px) {
        TTF_SetFontSize(face->font, face->size_px = size_px);
    }
    glyph.image = render(face, outline_px, character);
    if (outline_px == 0) {
        TTF_GlyphMetrics32(face->font, character, &glyph.left, NULL, NULL, &glyph.top,
                           &glyph.advance);
        glyph.top = -glyph.top;
    }
    return glyph;
}

Glyph glyphs_get(Glyphs *glyphs, Font font, int size_px, int outline_px, uint32_t character) {
    const uint64_t key =
        (uint64_t)font << 56 | (uint64_t)outline_px << 48 | (uint64_t)size_px << 32 | character;
    const ptrdiff_t found = hmgeti(glyphs->cache, key);
    if (found >= 0) {
        return glyphs->cache[found].value;
    }
    const Glyph glyph = make_glyph(glyphs, font, size_px, outline_px, character);
    hmput(glyphs->cache, key, glyph);
    glyphs->cache_bytes += sizeof(CachedGlyph) + sizeof(Image);
    if (glyph.image) {
        glyphs->cache_bytes += (size_t)(glyph.image->width * glyph.image->height) * 4;
    }
    return glyph;
}

int glyphs_kerning_px(Glyphs *glyphs, Font font, int size_px, uint32_t first, uint32_t second) {
    if (first == 0 || first >= ASCII || second >= ASCII) {
        return 0;
    }
    Face *face = &glyphs->faces[font];
    int16_t *kerning = &face->kerning[first][second];
    if (*kerning == UNKNOWN) {
        *kerning = (int16_t)TTF_GetFontKerningSizeGlyphs32(face->kerning_font, first, second);
    }
    // Rounded towards nothing: at small sizes a whole pixel would make letters touch.
    return *kerning * size_px / KERNING_SIZE_PX;
}
