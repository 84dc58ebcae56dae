// Cels packed into one image, with Aseprite JSON that describes it. Each function prints the
// cause and exits if it fails.
#pragma once

#include <cairo.h>

// In pixels from the origin (a fighter's feet), with y down as in an image.
typedef struct {
    int x, y, w, h;
} AtlasRect;

typedef struct {
    cairo_surface_t *image;
    AtlasRect bounds;
    AtlasRect hit; // empty unless this is an impact cel
    const char *clip;
    int ms;
} AtlasCel;

// Cuts out what is drawn on the canvas, whose origin is at (x, y), and destroys the canvas.
AtlasCel atlas_trim(cairo_t *canvas, int x, int y, const char *clip);

// Writes FOLDER/NAME.png and FOLDER/NAME.json, and destroys the cels' images. The cels of one
// clip must be neighbours.
void atlas_write(const AtlasCel *cels, int count, const char *folder, const char *name);
