#include "game/ui/image.h"

#include <stdlib.h>

#include "engine/content/memory.h"

static uint32_t premultiply(uint32_t channel, uint32_t alpha) {
    const uint32_t product = channel * alpha + 128;
    return (product + (product >> 8)) >> 8;
}

Image *image_create(const uint8_t *rgba, int width, int height, int pitch) {
    if (width < 1 || height < 1 || width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE) {
        return NULL;
    }
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (!pixels) {
        return NULL;
    }
    uint32_t common_alpha = 255;
    uint32_t *out = pixels;
    for (int y = 0; y < height; y++) {
        const uint8_t *in = rgba + (ptrdiff_t)y * pitch;
        for (int x = 0; x < width; x++, in += 4) {
            const uint32_t alpha = in[3];
            common_alpha &= alpha;
            *out++ = alpha << 24 | premultiply(in[0], alpha) << 16 |
                     premultiply(in[1], alpha) << 8 | premultiply(in[2], alpha);
        }
    }
    Image *image = memory_alloc(sizeof *image);
    *image = (Image){width, height, common_alpha == 255, pixels, NULL};
    return image;
}

void image_destroy(Image *image) {
    if (!image) {
        return;
    }
    if (image->texture) {
        SDL_DestroyTexture(image->texture);
    }
    free(image->pixels);
    free(image);
}
