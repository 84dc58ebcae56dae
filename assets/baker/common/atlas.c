#include "assets/baker/common/atlas.h"

#include "assets/baker/common/pack.h"
#include "engine/content/ds.h"

#include <err.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The gap keeps a filtered, scaled cel from picking up its neighbour.
enum { SHEET_WIDTH = 2048, GAP = 1 };

typedef struct {
    AtlasCel cel;
    int number; // in its clip
    ptrdiff_t place;
} Entry;

typedef struct {
    Entry *entries;   // one for each frame
    Place *places;    // one for each distinct picture; `id` is its first entry
    AtlasRect source; // holds every cel and hit box
    int height;
} Sheet;

static bool same_picture(cairo_surface_t *a, cairo_surface_t *b) {
    int stride = cairo_image_surface_get_stride(a), height = cairo_image_surface_get_height(a);
    return stride == cairo_image_surface_get_stride(b) &&
           height == cairo_image_surface_get_height(b) &&
           memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b),
                  (size_t)stride * (size_t)height) == 0;
}

static AtlasRect enclose(AtlasRect a, AtlasRect b) {
    int x = a.x < b.x ? a.x : b.x, y = a.y < b.y ? a.y : b.y;
    return (AtlasRect){x, y, (int)fmax(a.x + a.w, b.x + b.w) - x,
                       (int)fmax(a.y + a.h, b.y + b.h) - y};
}

static void add_entry(Sheet *sheet, Entry entry) {
    const AtlasCel *cel = &entry.cel;
    while (entry.place < arrlen(sheet->places) &&
           !same_picture(cel->image, sheet->entries[sheet->places[entry.place].id].cel.image))
        entry.place++;
    if (entry.place == arrlen(sheet->places)) {
        Place place = {
            .id = (int)arrlen(sheet->entries), .w = cel->bounds.w + GAP, .h = cel->bounds.h + GAP};
        arrput(sheet->places, place);
    }
    sheet->source = enclose(enclose(sheet->source, cel->bounds), cel->hit);
    arrput(sheet->entries, entry);
}

static void write_image(const Sheet *sheet, const char *path) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SHEET_WIDTH, sheet->height);
    cairo_t *cr = cairo_create(image);
    for (ptrdiff_t i = 0; i < arrlen(sheet->places); i++) {
        const Place *place = &sheet->places[i];
        cairo_set_source_surface(cr, sheet->entries[place->id].cel.image, place->x, place->y);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    if (cairo_surface_write_to_png(image, path) != CAIRO_STATUS_SUCCESS)
        err(EXIT_FAILURE, "cannot write %s", path);
    cairo_surface_destroy(image);
}

static void print_rect(FILE *file, const char *key, AtlasRect rect) {
    fprintf(file, "\"%s\":{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d}", key, rect.x, rect.y, rect.w,
            rect.h);
}

static AtlasRect in_source(const Sheet *sheet, AtlasRect rect) {
    return rect.w ? (AtlasRect){rect.x - sheet->source.x, rect.y - sheet->source.y, rect.w, rect.h}
                  : rect;
}

static void print_frames(FILE *file, const Sheet *sheet) {
    for (ptrdiff_t i = 0; i < arrlen(sheet->entries); i++) {
        const Entry *entry = &sheet->entries[i];
        const Place *place = &sheet->places[entry->place];
        fprintf(file, "%s\n{\"filename\":\"%s %d\",", i ? "," : "", entry->cel.clip, entry->number);
        print_rect(file, "frame", (AtlasRect){place->x, place->y, place->w - GAP, place->h - GAP});
        fputs(",\"rotated\":false,\"trimmed\":true,", file);
        print_rect(file, "spriteSourceSize", in_source(sheet, entry->cel.bounds));
        fprintf(file, ",\"sourceSize\":{\"w\":%d,\"h\":%d},\"duration\":%d}", sheet->source.w,
                sheet->source.h, entry->cel.ms);
    }
}

static void print_tags(FILE *file, const Sheet *sheet) {
    for (ptrdiff_t i = 0, count = arrlen(sheet->entries); i < count; i++) {
        ptrdiff_t from = i - sheet->entries[i].number;
        if (i + 1 == count || sheet->entries[i + 1].number == 0)
            fprintf(file, "%s\n{\"name\":\"%s\",\"from\":%td,\"to\":%td,\"direction\":\"forward\"}",
                    from ? "," : "", sheet->entries[i].cel.clip, from, i);
    }
}

static void print_slices(FILE *file, const Sheet *sheet) {
    fputs("\n{\"name\":\"origin\",\"keys\":[{\"frame\":0,", file);
    print_rect(file, "bounds", in_source(sheet, (AtlasRect){0, 0, 1, 1}));
    fputs("}]},\n{\"name\":\"hit\",\"keys\":[", file);
    const char *separator = "";
    for (ptrdiff_t i = 0; i < arrlen(sheet->entries); i++) {
        AtlasRect hit = sheet->entries[i].cel.hit;
        if (!hit.w && (i == 0 || !sheet->entries[i - 1].cel.hit.w))
            continue;
        fprintf(file, "%s\n{\"frame\":%td,", separator, i);
        print_rect(file, "bounds", in_source(sheet, hit));
        fputc('}', file);
        separator = ",";
    }
    fputs("]}", file);
}

static void write_json(const Sheet *sheet, const char *path, const char *name) {
    FILE *file = fopen(path, "w");
    if (!file)
        err(EXIT_FAILURE, "cannot write %s", path);
    fputs("{\"frames\":[", file);
    print_frames(file, sheet);
    fprintf(file,
            "],\n\"meta\":{\"app\":\"rekka\",\"image\":\"%s.png\",\"format\":\"RGBA8888\","
            "\"size\":{\"w\":%d,\"h\":%d},\"scale\":\"1\",\n\"frameTags\":[",
            name, SHEET_WIDTH, sheet->height);
    print_tags(file, sheet);
    fputs("],\n\"slices\":[", file);
    print_slices(file, sheet);
    fputs("]}}\n", file);
    if (ferror(file) || fclose(file) != 0)
        err(EXIT_FAILURE, "cannot write %s", path);
}

void atlas_write(const AtlasCel *cels, int count, const char *folder, const char *name) {
    Sheet sheet = {.source = {0, 0, 1, 1}};
    for (int i = 0, number = 0; i < count; i++) {
        number = i > 0 && strcmp(cels[i].clip, cels[i - 1].clip) == 0 ? number + 1 : 0;
        add_entry(&sheet, (Entry){cels[i], number, 0});
    }
    sheet.height = pack_shelves(sheet.places, (int)arrlen(sheet.places), SHEET_WIDTH);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    write_image(&sheet, path);
    snprintf(path, sizeof path, "%s/%s.json", folder, name);
    write_json(&sheet, path, name);
    printf("%s: %td frames, %td pictures, %dx%d\n", name, arrlen(sheet.entries),
           arrlen(sheet.places), SHEET_WIDTH, sheet.height);
    for (ptrdiff_t i = 0; i < arrlen(sheet.entries); i++)
        cairo_surface_destroy(sheet.entries[i].cel.image);
    arrfree(sheet.entries);
    arrfree(sheet.places);
}

static AtlasRect inked_area(cairo_surface_t *canvas, int width, int height) {
    cairo_surface_flush(canvas);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(canvas);
    int left = width, right = -1, top = height, bottom = -1;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (pixels[y * width + x] >> 24 < 16)
                continue;
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y;
        }
    }
    return (AtlasRect){left, top, right - left + 1, bottom - top + 1};
}

AtlasCel atlas_trim(cairo_t *canvas, int x, int y, const char *clip) {
    cairo_surface_t *drawn = cairo_get_target(canvas);
    int width = cairo_image_surface_get_width(drawn),
        height = cairo_image_surface_get_height(drawn);
    AtlasRect area = inked_area(drawn, width, height);
    if (area.w <= 0 || area.x == 0 || area.y == 0 || area.x + area.w == width ||
        area.y + area.h == height)
        errx(EXIT_FAILURE, "%s: a cel does not lie within the %dx%d canvas", clip, width, height);
    AtlasCel cel = {.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.w, area.h),
                    .bounds = {area.x - x, area.y - y, area.w, area.h},
                    .clip = clip};
    cairo_t *cr = cairo_create(cel.image);
    cairo_set_source_surface(cr, drawn, -area.x, -area.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_destroy(canvas);
    return cel;
}
