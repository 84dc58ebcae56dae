#include "game/view/cel_pixels.h"

#include <stdlib.h>
#include <string.h>

enum { RGBA = 4, ALPHA = 3 };

CelPixels cel_pixels_pack(const Picture *picture, const Cel *cel) {
    PixelRun *runs = malloc((size_t)(cel->width * cel->height + 1) * sizeof *runs);
    if (!runs)
        abort();
    size_t count = 0;
    for (int y = 0; y < cel->height; y++) {
        const uint8_t *row = picture->rgba + ((size_t)(cel->y + y) * (size_t)picture->width) * RGBA;
        for (int x = cel->x, end = cel->x + cel->width; x < end; count++) {
            const uint8_t *first = row + x * RGBA;
            int length = 1, most = SDL_min(end - x, UINT8_MAX);
            while (length < most && memcmp(first + length * RGBA, first, RGBA) == 0)
                length++;
            runs[count] = (PixelRun){{first[0], first[1], first[2], first[3]}, (uint8_t)length};
            x += length;
        }
    }
    CelPixels pixels = {memory_alloc(count * sizeof *runs + 1), count};
    memcpy(pixels.runs, runs, count * sizeof *runs);
    free(runs);
    return pixels;
}

// In place: each result lies before all the pixels that are still to be read.
static void shrink_pixels(uint8_t *rgba, int width, int height, int shrink) {
    uint8_t *out = rgba;
    for (int top = 0; top < height; top += shrink)
        for (int left = 0; left < width; left += shrink, out += RGBA) {
            uint32_t sum[RGBA] = {0};
            for (int y = top; y < SDL_min(top + shrink, height); y++)
                for (int x = left; x < SDL_min(left + shrink, width); x++) {
                    const uint8_t *in = rgba + (y * width + x) * RGBA;
                    for (int i = 0; i < RGBA; i++)
                        sum[i] += i == ALPHA ? in[ALPHA] : (uint32_t)in[i] * in[ALPHA];
                }
            for (int i = 0; i < ALPHA; i++)
                out[i] = (uint8_t)(sum[i] / SDL_max(sum[ALPHA], 1));
            out[ALPHA] = (uint8_t)(sum[ALPHA] / (uint32_t)(shrink * shrink));
        }
}

Image *cel_pixels_unpack(const CelPixels *pixels, const Cel *cel, CelFinish finish) {
    uint8_t *rgba = memory_alloc((size_t)(cel->width * cel->height + 1) * RGBA), *out = rgba;
    for (size_t i = 0; i < pixels->count; i++) {
        PixelRun run = pixels->runs[i];
        if (finish.silhouette)
            memset(run.rgba, UINT8_MAX, ALPHA);
        else if (finish.palette && finish.palette->band_count)
            palette_map(finish.palette, run.rgba);
        for (int x = 0; x < run.length && run.rgba[ALPHA]; x++)
            memcpy(out + x * RGBA, run.rgba, RGBA);
        out += run.length * RGBA;
    }
    if (finish.shrink > 1)
        shrink_pixels(rgba, cel->width, cel->height, finish.shrink);
    int width = (cel->width + finish.shrink - 1) / finish.shrink;
    int height = (cel->height + finish.shrink - 1) / finish.shrink;
    Image *image = image_create(rgba, width, height, width * RGBA);
    free(rgba);
    return image;
}
