#include "assets/baker/sprites/contact.h"

#include "assets/baker/sprites/cel.h"
#include "assets/baker/sprites/ink.h"
#include "engine/content/ds.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 2000, ROW_HEIGHT = 390, FLOOR_Y = 360, MARGIN = 6 };

static const Clip *find_clip(const Script *script, const char *name) {
    for (ptrdiff_t i = 0; i < arrlen(script->clips); i++) {
        if (strcmp(script->clips[i].name, name) == 0)
            return &script->clips[i];
    }
    errx(EXIT_FAILURE, "no clip is named \"%s\"", name);
}

static void place_cel(cairo_t *cr, const AtlasCel *cel, Vec corner, const char *label) {
    cairo_save(cr);
    cairo_translate(cr, corner.x - cel->bounds.x, corner.y + FLOOR_Y);
    ink_colour(cr, 0x574a6c, 1);
    cairo_rectangle(cr, -45, 0, 90, 4);
    cairo_fill(cr);
    cairo_set_source_surface(cr, cel->image, cel->bounds.x, cel->bounds.y);
    cairo_paint(cr);
    ink_colour(cr, 0xff5050, 0.6);
    cairo_set_line_width(cr, 1);
    cairo_rectangle(cr, cel->hit.x + 0.5, cel->hit.y + 0.5, cel->hit.w, cel->hit.h);
    cairo_stroke(cr);
    ink_colour(cr, 0xffffff, 1);
    cairo_set_font_size(cr, 16);
    cairo_move_to(cr, cel->bounds.x, 22);
    cairo_show_text(cr, label);
    cairo_new_path(cr);
    cairo_restore(cr);
}

void contact_write(const Script *script, const char *path, char *const *clips, int count) {
    cairo_surface_t *rows = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(rows);
    Vec corner = {MARGIN, 0};
    for (int i = 0; i < count; i++) {
        const Clip *clip = find_clip(script, clips[i]);
        for (ptrdiff_t j = 0; j < arrlen(clip->cels); j++) {
            AtlasCel cel = cel_draw(&clip->cels[j], script->gear, clip->name);
            if (corner.x + cel.bounds.w > PAGE_WIDTH)
                corner = (Vec){MARGIN, corner.y + ROW_HEIGHT};
            place_cel(cr, &cel, corner, j ? "" : clip->name);
            corner.x += cel.bounds.w + MARGIN;
            cairo_surface_destroy(cel.image);
        }
    }
    cairo_destroy(cr);

    cairo_surface_t *page =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_WIDTH, (int)corner.y + ROW_HEIGHT);
    cr = cairo_create(page);
    ink_colour(cr, 0x352a58, 1);
    cairo_paint(cr);
    cairo_set_source_surface(cr, rows, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    if (cairo_surface_write_to_png(page, path) != CAIRO_STATUS_SUCCESS)
        err(EXIT_FAILURE, "cannot write %s", path);
    cairo_surface_destroy(page);
    cairo_surface_destroy(rows);
}
