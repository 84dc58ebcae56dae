#include "engine/content/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/json.h"
#include "engine/content/names.h"

enum { DEFAULT_DURATION_MS = 100, MAX_DURATION_MS = 65535 };

typedef struct {
    Sheet *sheet;
    const char **cel_names;
    const char *file;
    Diagnostics *out;
    bool failed;
} Reader;

static void refuse(Reader *reader, const JsonPath *path, const char *message) {
    diagnostics_add(reader->out, SEVERITY_ERROR, reader->file, path, "%s", message);
    reader->failed = true;
}

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
}

static int32_t read_int(Reader *reader, const cJSON *object, const JsonPath *parent,
                        const char *key, int32_t min, int32_t max) {
    JsonPath path = {parent, key, 0};
    int32_t value = min;
    if (reader->failed)
        return value;
    if (!member(object, key))
        refuse(reader, &path, "this number is missing");
    else if (!json_read_int(member(object, key), min, max, &value, reader->file, &path,
                            reader->out))
        reader->failed = true;
    return value;
}

// A pair of numbers inside `object`'s member `key`; `otherwise` if there is no such member.
static IntPoint read_pair(Reader *reader, const cJSON *object, const JsonPath *parent,
                          const char *key, bool size, IntPoint otherwise) {
    const cJSON *pair = member(object, key);
    JsonPath path = {parent, key, 0};
    if (!pair)
        return otherwise;
    int32_t min = size ? 0 : -MAX_IMAGE_SIDE;
    int32_t x = read_int(reader, pair, &path, size ? "w" : "x", min, MAX_IMAGE_SIDE);
    return (IntPoint){x, read_int(reader, pair, &path, size ? "h" : "y", min, MAX_IMAGE_SIDE)};
}

static Cel read_cel(Reader *reader, const cJSON *frame, const JsonPath *path) {
    if (!member(frame, "frame"))
        refuse(reader, path, "has no \"frame\" that says where it lies in the image");
    if (cJSON_IsTrue(member(frame, "rotated")))
        refuse(reader, path, "rotated frames cannot be read; export with rotation turned off");
    IntPoint corner = read_pair(reader, frame, path, "frame", false, (IntPoint){0});
    IntPoint size = read_pair(reader, frame, path, "frame", true, (IntPoint){0});
    if (!reader->failed && (corner.x < 0 || corner.y < 0))
        refuse(reader, path, "lies outside the image: its x or y is negative");
    Cel cel = {corner.x, corner.y, size.x, size.y, .duration_ms = DEFAULT_DURATION_MS};
    cel.offset = read_pair(reader, frame, path, "spriteSourceSize", false, (IntPoint){0});
    cel.canvas = read_pair(reader, frame, path, "sourceSize", true, size);
    cel.origin = (IntPoint){cel.canvas.x / 2, cel.canvas.y};
    if (member(frame, "duration"))
        cel.duration_ms = read_int(reader, frame, path, "duration", 1, MAX_DURATION_MS);
    return cel;
}

static void find_shared_cels(Reader *reader) {
    Cel *cels = reader->sheet->cels;
    int64_t pixels = 0;
    for (int32_t i = 0; i < reader->sheet->cel_count; i++) {
        int32_t same = 0;
        while (cels[same].x != cels[i].x || cels[same].y != cels[i].y ||
               cels[same].width != cels[i].width || cels[same].height != cels[i].height)
            same++;
        cels[i].same_as = same;
        pixels += same == i ? cels[i].width * cels[i].height : 0;
    }
    if (pixels > MAX_IMAGE_PIXELS) {
        diagnostics_add(reader->out, SEVERITY_ERROR, reader->file, NULL,
                        "its frames add up to more than the limit of %d pixels", MAX_IMAGE_PIXELS);
        reader->failed = true;
    }
}

static bool within_limit(Reader *reader, const cJSON *list, const JsonPath *path, int limit) {
    int count = cJSON_GetArraySize(list);
    if (count > limit) {
        diagnostics_add(reader->out, SEVERITY_ERROR, reader->file, path,
                        "has %d entries; the limit is %d", count, limit);
        reader->failed = true;
    }
    return count <= limit;
}

static void read_cels(Reader *reader, const cJSON *frames) {
    Sheet *sheet = reader->sheet;
    JsonPath list = {NULL, "frames", 0};
    if (!frames || !frames->child) {
        refuse(reader, NULL, "has no \"frames\"; a sheet is the JSON data that Aseprite exports");
        return;
    }
    if (!within_limit(reader, frames, &list, MAX_SHEET_CELS))
        return;
    size_t count = (size_t)cJSON_GetArraySize(frames);
    sheet->cels = arena_alloc(&sheet->arena, count * sizeof *sheet->cels);
    reader->cel_names = memory_alloc(count * sizeof *reader->cel_names);
    for (const cJSON *frame = frames->child; frame && !reader->failed; frame = frame->next) {
        JsonPath path = {&list, frame->string, sheet->cel_count};
        const char *name = cJSON_GetStringValue(member(frame, "filename"));
        reader->cel_names[sheet->cel_count] = frame->string ? frame->string : name ? name : "";
        sheet->cels[sheet->cel_count++] = read_cel(reader, frame, &path);
    }
    if (!reader->failed)
        find_shared_cels(reader);
}

static ClipDirection read_direction(Reader *reader, const cJSON *tag, const JsonPath *parent) {
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    if (!member(tag, "direction"))
        return CLIP_FORWARD;
    const char *name = cJSON_GetStringValue(member(tag, "direction"));
    int direction = name ? name_find(names, name) : -1;
    if (direction >= 0)
        return (ClipDirection)direction;
    refuse(reader, &(JsonPath){parent, "direction", 0},
           "must be forward, reverse, pingpong or pingpong_reverse");
    return CLIP_FORWARD;
}

static void read_clip(Reader *reader, const cJSON *tag, const JsonPath *path) {
    Sheet *sheet = reader->sheet;
    const char *name = cJSON_GetStringValue(member(tag, "name"));
    if (!name || !name_valid(name)) {
        diagnostics_add(reader->out, SEVERITY_WARNING, reader->file, path,
                        "this tag is left out: its name must be 1 to %d bytes of plain text",
                        MAX_NAME_BYTES);
        return;
    }
    if (sheet_find_clip(sheet, name)) {
        diagnostics_add(reader->out, SEVERITY_WARNING, reader->file, path,
                        "an earlier tag is also called \"%s\", and that one is used", name);
        return;
    }
    Clip clip = {.name = arena_text(&sheet->arena, name)};
    clip.from = read_int(reader, tag, path, "from", 0, INT32_MAX);
    clip.to = read_int(reader, tag, path, "to", clip.from, INT32_MAX);
    clip.direction = read_direction(reader, tag, path);
    if (!reader->failed && clip.to >= sheet->cel_count) {
        diagnostics_add(reader->out, SEVERITY_ERROR, reader->file, path,
                        "tag \"%s\" ends on frame %d, but the last frame is %d; export every "
                        "frame, with \"Ignore Empty\" turned off",
                        name, clip.to, sheet->cel_count - 1);
        reader->failed = true;
    }
    sheet->clips[sheet->clip_count++] = clip;
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(word)]) && at[strlen(word)] != '_')
            return true;
    return false;
}

// Where the frames that are named after the clip begin, if they are one run of just its length.
static int32_t named_run(const Reader *reader, const Clip *clip) {
    int32_t first = -1, last = -1, count = 0;
    for (int32_t i = 0; i < reader->sheet->cel_count; i++)
        if (has_word(reader->cel_names[i], clip->name)) {
            first = count++ ? first : i;
            last = i;
        }
    return count == clip->to - clip->from + 1 && last - first + 1 == count ? first : -1;
}

// Aseprite gives the frames of one file one canvas, and starts their names with its title.
static bool joins_several_files(const Reader *reader) {
    const Cel *cels = reader->sheet->cels;
    size_t title = strcspn(reader->cel_names[0], " _-:#.0123456789");
    for (int32_t i = 1; i < reader->sheet->cel_count; i++)
        if (cels[i].canvas.x != cels[0].canvas.x || cels[i].canvas.y != cels[0].canvas.y ||
            strncmp(reader->cel_names[i], reader->cel_names[0], title) != 0)
            return true;
    return false;
}

// When several files are exported as one sheet, each file's tags count from that file's own first
// frame. The frames' names may still tell where a tag belongs.
static void mend_restarted_tags(Reader *reader, const JsonPath *path) {
    Sheet *sheet = reader->sheet;
    bool restarts = false;
    for (int32_t i = 1; i < sheet->clip_count; i++)
        restarts |= sheet->clips[i].from == 0;
    if (!restarts || !joins_several_files(reader))
        return;
    int32_t moved = 0, unplaced = 0;
    for (Clip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        int32_t first = named_run(reader, clip);
        unplaced += first < 0;
        if (first > clip->from) {
            *clip = (Clip){clip->name, first, first + clip->to - clip->from, clip->direction};
            moved++;
        }
    }
    if (moved || unplaced)
        diagnostics_add(reader->out, SEVERITY_WARNING, reader->file, path,
                        "this sheet joins several source files, and its tags restart at frame 0 "
                        "for each: %d were moved to the frames named after them, and %d may show "
                        "the wrong frames; export one source file a sheet",
                        moved, unplaced);
}

static void read_clips(Reader *reader, const cJSON *tags, const JsonPath *list) {
    Sheet *sheet = reader->sheet;
    if (!tags || !tags->child) {
        diagnostics_add(reader->out, SEVERITY_WARNING, reader->file, NULL,
                        "has no tags, and so no clips; tag each animation and export with "
                        "\"Tags\" turned on");
        return;
    }
    if (!within_limit(reader, tags, list, MAX_SHEET_CLIPS))
        return;
    sheet->clips = arena_alloc(&sheet->arena, (size_t)cJSON_GetArraySize(tags) * sizeof(Clip));
    JsonPath path = {list, NULL, 0};
    for (const cJSON *tag = tags->child; tag && !reader->failed; tag = tag->next, path.index++)
        read_clip(reader, tag, &path);
    if (!reader->failed)
        mend_restarted_tags(reader, list);
}

// A key of "origin" lasts until the next, and the first also covers the cels before it.
static void read_slice_key(Reader *reader, const cJSON *key, const JsonPath *path, bool origin) {
    Sheet *sheet = reader->sheet;
    int32_t frame = read_int(reader, key, path, "frame", 0, INT32_MAX);
    IntPoint corner = read_pair(reader, key, path, "bounds", false, (IntPoint){0});
    IntPoint size = read_pair(reader, key, path, "bounds", true, (IntPoint){0});
    bool empty = size.x == 0 || size.y == 0;
    if (!origin && frame < sheet->cel_count)
        sheet->cels[frame].impact = !empty;
    if (!origin || empty)
        return;
    IntPoint foot = {size.x / 2, size.y > 1 ? size.y : 0};
    IntPoint pivot = read_pair(reader, key, path, "pivot", false, foot);
    for (int32_t i = path->index ? frame : 0; i < sheet->cel_count; i++)
        sheet->cels[i].origin = (IntPoint){corner.x + pivot.x, corner.y + pivot.y};
}

static void read_slices(Reader *reader, const cJSON *slices, const JsonPath *list) {
    static const char *const names[] = {"hit", "origin", NULL};
    bool seen[2] = {false};
    JsonPath at = {list, NULL, 0}, keys_path = {&at, "keys", 0};
    for (const cJSON *slice = slices ? slices->child : NULL; slice;
         slice = slice->next, at.index++) {
        const char *name = cJSON_GetStringValue(member(slice, "name"));
        const cJSON *keys = member(slice, "keys");
        int kind = name ? name_find(names, name) : -1;
        if (kind < 0 || seen[kind] || !keys ||
            !within_limit(reader, keys, &keys_path, MAX_SHEET_CELS))
            continue;
        seen[kind] = true;
        JsonPath path = {&keys_path, NULL, 0};
        for (const cJSON *key = keys->child; key && !reader->failed; key = key->next, path.index++)
            read_slice_key(reader, key, &path, kind == 1);
    }
}

Sheet *sheet_load(const char *text, size_t size, const char *file, Diagnostics *out) {
    cJSON *root = json_parse(text, size, file, 1, out);
    if (!root)
        return NULL;
    Reader reader = {.sheet = memory_alloc(sizeof(Sheet)), .file = file, .out = out};
    const cJSON *meta = member(root, "meta");
    JsonPath meta_path = {NULL, "meta", 0};
    read_cels(&reader, member(root, "frames"));
    if (!reader.failed)
        read_clips(&reader, member(meta, "frameTags"), &(JsonPath){&meta_path, "frameTags", 0});
    if (!reader.failed)
        read_slices(&reader, member(meta, "slices"), &(JsonPath){&meta_path, "slices", 0});
    const char *image = cJSON_GetStringValue(member(meta, "image"));
    if (image)
        reader.sheet->image = arena_text(&reader.sheet->arena, image);
    free(reader.cel_names);
    cJSON_Delete(root);
    if (!reader.failed)
        return reader.sheet;
    sheet_free(reader.sheet);
    return NULL;
}

void sheet_free(Sheet *sheet) {
    if (sheet)
        arena_free(&sheet->arena);
    free(sheet);
}

const Clip *sheet_find_clip(const Sheet *sheet, const char *name) {
    for (int32_t i = 0; sheet && name && i < sheet->clip_count; i++)
        if (name_equal(sheet->clips[i].name, name))
            return &sheet->clips[i];
    return NULL;
}

int32_t clip_length(const Clip *clip) {
    int32_t steps = clip->to - clip->from;
    return clip->direction >= CLIP_PINGPONG && steps > 0 ? 2 * steps : steps + 1;
}

int32_t clip_cel(const Clip *clip, int32_t place) {
    int32_t steps = clip->to - clip->from;
    int32_t step = place <= steps ? place : 2 * steps - place;
    bool backwards = clip->direction == CLIP_REVERSE || clip->direction == CLIP_PINGPONG_REVERSE;
    return backwards ? clip->to - step : clip->from + step;
}
