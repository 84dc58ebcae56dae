#include "assets/baker/sprites/sheet.h"

#include "assets/baker/sprites/cel.h"
#include "assets/baker/sprites/pack.h"
#include "engine/content/ds.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The gap keeps a filtered, scaled cel from picking up its neighbour.
enum { SHEET_WIDTH = 2048, GAP = 1 };

typedef struct {
    Cel cel;
    const char *clip;
    int number, ms;
    ptrdiff_t place;
} Entry;

typedef struct {
    Entry *entries; // one for each frame
    Place *places;  // one for each distinct picture; `id` is its first entry
    Rect source;    // holds every cel and hit box
    int height;
} Sheet;

static bool same_picture(cairo_surface_t *a, cairo_surface_t *b) {
    int stride = cairo_image_surface_get_stride(a), height = cairo_image_surface_get_height(a);
    return stride == cairo_image_surface_get_stride(b) &&
           height == cairo_image_surface_get_height(b) &&
           memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b),
                  (size_t)stride * (size_t)height) == 0;
}

static Rect enclose(Rect a, Rect b) {
    int x = a.x < b.x ? a.x : b.x, y = a.y < b.y ? a.y : b.y;
    return (Rect){x, y, (int)fmax(a.x + a.w, b.x + b.w) - x, (int)fmax(a.y + a.h, b.y + b.h) - y};
}

static void add_entry(Sheet *sheet, Entry entry) {
    const Cel *cel = &entry.cel;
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

static void print_rect(FILE *file, const char *key, Rect rect) {
    fprintf(file, "\"%s\":{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d}", key, rect.x, rect.y, rect.w,
            rect.h);
}

static Rect in_source(const Sheet *sheet, Rect rect) {
    return rect.w ? (Rect){rect.x - sheet->source.x, rect.y - sheet->source.y, rect.w, rect.h}
                  : rect;
}

static void print_frames(FILE *file, const Sheet *sheet) {
    for (ptrdiff_t i = 0; i < arrlen(sheet->entries); i++) {
        const Entry *entry = &sheet->entries[i];
        const Place *place = &sheet->places[entry->place];
        fprintf(file, "%s\n{\"filename\":\"%s %d\",", i ? "," : "", entry->clip, entry->number);
        print_rect(file, "frame", (Rect){place->x, place->y, place->w - GAP, place->h - GAP});
        fputs(",\"rotated\":false,\"trimmed\":true,", file);
        print_rect(file, "spriteSourceSize", in_source(sheet, entry->cel.bounds));
        fprintf(file, ",\"sourceSize\":{\"w\":%d,\"h\":%d},\"duration\":%d}", sheet->source.w,
                sheet->source.h, entry->ms);
    }
}

static void print_tags(FILE *file, const Script *script) {
    for (ptrdiff_t i = 0, from = 0; i < arrlen(script->clips); i++) {
        const Clip *clip = &script->clips[i];
        fprintf(file, "%s\n{\"name\":\"%s\",\"from\":%td,\"to\":%td,\"direction\":\"forward\"}",
                i ? "," : "", clip->name, from, from + arrlen(clip->cels) - 1);
        from += arrlen(clip->cels);
    }
}

static void print_slices(FILE *file, const Sheet *sheet) {
    fputs("\n{\"name\":\"origin\",\"keys\":[{\"frame\":0,", file);
    print_rect(file, "bounds", in_source(sheet, (Rect){0, 0, 1, 1}));
    fputs("}]},\n{\"name\":\"hit\",\"keys\":[", file);
    const char *separator = "";
    for (ptrdiff_t i = 0; i < arrlen(sheet->entries); i++) {
        Rect hit = sheet->entries[i].cel.hit;
        if (!hit.w && (i == 0 || !sheet->entries[i - 1].cel.hit.w))
            continue;
        fprintf(file, "%s\n{\"frame\":%td,", separator, i);
        print_rect(file, "bounds", in_source(sheet, hit));
        fputc('}', file);
        separator = ",";
    }
    fputs("]}", file);
}

static void write_json(const Sheet *sheet, const Script *script, const char *path,
                       const char *name) {
    FILE *file = fopen(path, "w");
    if (!file)
        err(EXIT_FAILURE, "cannot write %s", path);
    fputs("{\"frames\":[", file);
    print_frames(file, sheet);
    fprintf(file,
            "],\n\"meta\":{\"app\":\"bake_sprites\",\"image\":\"%s.png\",\"format\":\"RGBA8888\","
            "\"size\":{\"w\":%d,\"h\":%d},\"scale\":\"1\",\n\"frameTags\":[",
            name, SHEET_WIDTH, sheet->height);
    print_tags(file, script);
    fputs("],\n\"slices\":[", file);
    print_slices(file, sheet);
    fputs("]}}\n", file);
    if (ferror(file) || fclose(file) != 0)
        err(EXIT_FAILURE, "cannot write %s", path);
}

void sheet_write(const Script *script, const char *folder, const char *name) {
    Sheet sheet = {.source = {0, 0, 1, 1}};
    for (const Clip *clip = script->clips; clip < script->clips + arrlen(script->clips); clip++) {
        for (int i = 0; i < arrlen(clip->cels); i++) {
            Cel cel = cel_draw(&clip->cels[i], script->gear, clip->name);
            add_entry(&sheet, (Entry){cel, clip->name, i, (int)clip->cels[i].ms, 0});
        }
    }
    sheet.height = pack_shelves(sheet.places, (int)arrlen(sheet.places), SHEET_WIDTH);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    write_image(&sheet, path);
    snprintf(path, sizeof path, "%s/%s.json", folder, name);
    write_json(&sheet, script, path, name);
    printf("%s: %td frames, %td pictures, %dx%d\n", name, arrlen(sheet.entries),
           arrlen(sheet.places), SHEET_WIDTH, sheet.height);
    for (ptrdiff_t i = 0; i < arrlen(sheet.entries); i++)
        cairo_surface_destroy(sheet.entries[i].cel.image);
    arrfree(sheet.entries);
    arrfree(sheet.places);
}
