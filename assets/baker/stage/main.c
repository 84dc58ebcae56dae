// Bakes assets/stage/, assets/effects/ and the icon. Run it from the project's root.
#include "assets/baker/stage/effects.h"
#include "assets/baker/stage/scenery.h"

#include <stdio.h>

typedef struct {
    const char *name;
    void (*paint)(cairo_t *cr);
    int width, top, bottom;
    double parallax;
} Layer;

// Each is cropped to the strip that can show between the layers in front of it.
static const Layer layers[] = {
    {"sky", paint_sky, 1320, -12, 440, 0.03},
    {"peaks", paint_peaks, 1360, 200, 510, 0.09},
    {"hills", paint_hills, 1440, 310, 640, 0.2},
    {"shrine", paint_shrine, 1580, 150, 622, 0.38},
};
static const Layer ground = {"terrace", paint_terrace, 2280, 400, 776, 1};

static void bake_layer(const Layer *layer) {
    char path[64];
    snprintf(path, sizeof path, "assets/stage/%s.png", layer->name);
    cairo_t *cr =
        brush_open((Area){-layer->width / 2, layer->top, layer->width, layer->bottom - layer->top});
    layer->paint(cr);
    brush_save(cr, path);
}

int main(void) {
    const char *path = "assets/stage/stage.json";
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        return 1;
    }
    fprintf(file, "{\n  \"layers\": [");
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        bake_layer(&layers[i]);
        fprintf(file, "%s\n    {\"image\": \"%s.png\", \"top\": %d, \"parallax\": %d}",
                i ? "," : "", layers[i].name, layers[i].top, (int)(layers[i].parallax * 100 + 0.5));
    }
    bake_layer(&ground);
    fprintf(file,
            "\n  ],\n  \"ground\": {\"image\": \"%s.png\", \"top\": %d, \"edge\": %d, "
            "\"vanish\": %d}\n}\n",
            ground.name, ground.top, TERRACE_Y, VANISH_Y);
    cairo_t *icon = brush_open((Area){0, 0, 256, 256});
    paint_icon(icon);
    brush_save(icon, "assets/icon.png");
    bake_effects();
    return fclose(file) != 0;
}
