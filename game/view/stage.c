#include "game/view/stage.h"

#include <stdlib.h>

#include "engine/content/names.h"
#include "game/platform/watcher.h"
#include "game/platform/worker.h"
#include "game/view/asset_files.h"

enum { MAX_LAYERS = 8, PLAIN_EDGE_Y = 540, RGBA = 4 };

typedef struct {
    Image *image;
    int32_t top, parallax;
} Layer;

typedef struct {
    Path folder;
    Layer layers[MAX_LAYERS];
    int layer_count;
    Image *railing, *floor; // the ground above its far edge, and below it
    int32_t top, edge, vanish;
    Diagnostics problems;
} Scenery;

struct Stage {
    Scenery *scenery;
    Worker *worker;
    Watcher *watcher;
};

static void free_scenery(void *data) {
    Scenery *scenery = data;
    for (int i = 0; i < scenery->layer_count; i++)
        image_destroy(scenery->layers[i].image);
    image_destroy(scenery->railing);
    image_destroy(scenery->floor);
    diagnostics_clear(&scenery->problems);
    free(scenery);
}

// One object of stage.json.
typedef struct {
    Scenery *scenery;
    const char *file;
    const cJSON *object;
    JsonPath path;
} Part;

static int32_t read_number(const Part *part, const char *key, int32_t min, int32_t max) {
    const cJSON *value = cJSON_GetObjectItem(part->object, key);
    JsonPath path = {&part->path, key, 0};
    int32_t number = min;
    if (value)
        json_read_int(value, min, max, &number, part->file, &path, &part->scenery->problems);
    else
        diagnostics_add(&part->scenery->problems, SEVERITY_ERROR, part->file, &path,
                        "this number is missing");
    return number;
}

static Picture read_picture(const Part *part) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(part->object, "image"));
    Diagnostics *out = &part->scenery->problems;
    if (name && name_plain(name))
        return asset_read_picture(path_join(part->scenery->folder.text, name).text, out);
    diagnostics_add(out, SEVERITY_ERROR, part->file, &(JsonPath){&part->path, "image", 0},
                    "must name a file in this folder");
    return (Picture){0};
}

static Image *image_of_rows(const Picture *picture, int from, int until) {
    if (!picture->rgba || until > picture->height)
        return NULL;
    return image_create(picture->rgba + from * picture->width * RGBA, picture->width, until - from,
                        picture->width * RGBA);
}

static Layer read_layer(const Part *part) {
    Picture picture = read_picture(part);
    Layer layer = {image_of_rows(&picture, 0, picture.height),
                   read_number(part, "top", -MAX_PIXELS, MAX_PIXELS),
                   read_number(part, "parallax", 0, 100)};
    picture_free(&picture);
    return layer;
}

static void read_ground(const Part *part) {
    Scenery *scenery = part->scenery;
    Picture picture = read_picture(part);
    scenery->top = read_number(part, "top", -MAX_PIXELS, CAMERA_FEET_Y);
    scenery->edge = read_number(part, "edge", scenery->top, CAMERA_FEET_Y);
    scenery->vanish = read_number(part, "vanish", -MAX_PIXELS, scenery->edge - 1);
    scenery->railing = image_of_rows(&picture, 0, scenery->edge - scenery->top);
    scenery->floor = image_of_rows(&picture, scenery->edge - scenery->top, picture.height);
    picture_free(&picture);
}

static void read_scenery(void *data, Worker *worker) {
    (void)worker;
    Scenery *scenery = data;
    Path file = path_join(scenery->folder.text, "stage.json");
    cJSON *root = asset_read_json(file.text, &scenery->problems);
    if (!root)
        return;
    JsonPath list = {NULL, "layers", 0};
    const cJSON *layers = cJSON_GetObjectItem(root, "layers"), *layer = NULL;
    if (cJSON_GetArraySize(layers) > MAX_LAYERS) {
        diagnostics_add(&scenery->problems, SEVERITY_ERROR, file.text, &list,
                        "the limit is %d layers", MAX_LAYERS);
        layers = NULL;
    }
    cJSON_ArrayForEach(layer, layers) {
        int index = scenery->layer_count++;
        scenery->layers[index] =
            read_layer(&(Part){scenery, file.text, layer, {&list, NULL, index}});
    }
    read_ground(
        &(Part){scenery, file.text, cJSON_GetObjectItem(root, "ground"), {.key = "ground"}});
    cJSON_Delete(root);
}

static Scenery *empty_scenery(const char *folder) {
    Scenery *scenery = memory_alloc(sizeof *scenery);
    scenery->folder = path_from(folder);
    scenery->edge = PLAIN_EDGE_Y;
    return scenery;
}

static void start_reading(Stage *stage) {
    if (stage->worker)
        worker_submit(stage->worker, (WorkerJob){read_scenery, free_scenery,
                                                 empty_scenery(stage->scenery->folder.text)});
}

Stage *stage_open(const char *folder) {
    Stage *stage = memory_alloc(sizeof *stage);
    *stage = (Stage){empty_scenery(folder), worker_open(), watcher_open(folder)};
    start_reading(stage);
    return stage;
}

void stage_close(Stage *stage) {
    worker_close(stage->worker);
    watcher_close(stage->watcher);
    free_scenery(stage->scenery);
    free(stage);
}

static bool update(Stage *stage, void *(*collect)(Worker *)) {
    const char *const *names = NULL;
    if (watcher_poll(stage->watcher, &names))
        start_reading(stage);
    Scenery *read = stage->worker ? collect(stage->worker) : NULL;
    if (!read)
        return false;
    if (read->problems.errors) {
        diagnostics_clear(&stage->scenery->problems);
        diagnostics_append(&stage->scenery->problems, &read->problems);
        free_scenery(read);
    } else {
        free_scenery(stage->scenery);
        stage->scenery = read;
    }
    return true;
}

bool stage_update(Stage *stage) {
    return update(stage, worker_collect);
}

void stage_wait(Stage *stage) {
    update(stage, worker_wait);
}

const Diagnostics *stage_problems(const Stage *stage) {
    return &stage->scenery->problems;
}

// The screen row that shows a row of the ground.
static float ground_row(Camera camera, int32_t row) {
    return camera_to_screen(camera, (Point){0, (float)(CAMERA_FEET_Y - row)}).y;
}

// A picture wider than the screen stops sliding at its end rather than show what lies beyond it.
static float left_of(float width, float slide) {
    float spare = fmaxf(width - CANVAS_WIDTH, 0) / 2;
    return (CANVAS_WIDTH - width) / 2 - SDL_clamp(slide, -spare, spare);
}

// Rows of the ground that all lie as deep in the scene as `depth_row`.
static Rect ground_place(const Scenery *scenery, Camera camera, int32_t depth_row, float top,
                         float bottom) {
    float nearness =
        (float)(depth_row - scenery->vanish) / (float)(CAMERA_FEET_Y - scenery->vanish);
    float width = fmaxf((float)scenery->floor->width * camera.zoom, CANVAS_WIDTH);
    return (Rect){left_of(width, camera.x * camera.zoom * nearness), top, width, bottom - top};
}

static void draw_ground(const Scenery *scenery, Canvas *canvas, Camera camera, ImageStyle style) {
    Image *floor = scenery->floor;
    float pixel = 1 / canvas_scale(canvas), top = ground_row(camera, scenery->edge);
    canvas_image(
        canvas, scenery->railing, (SDL_Rect){0},
        ground_place(scenery, camera, scenery->edge, ground_row(camera, scenery->top), top), style);
    top = (roundf(top / pixel) - 1) * pixel;
    for (int row = 0; row < floor->height && top < CANVAS_HEIGHT; row++) {
        float bottom =
            row + 1 < floor->height ? ground_row(camera, scenery->edge + row + 1) : CANVAS_HEIGHT;
        bottom = roundf(bottom / pixel) * pixel;
        canvas_image(canvas, floor, (SDL_Rect){0, row, floor->width, 1},
                     ground_place(scenery, camera, scenery->edge + row, top, bottom), style);
        top = fmaxf(top, bottom);
    }
}

void stage_draw(Stage *stage, Canvas *canvas, Camera camera) {
    const Scenery *scenery = stage->scenery;
    Rect below = CANVAS_STAGE, above = rect_cut_top(&below, ground_row(camera, scenery->edge) + 2);
    // Smoothing every pixel of a large window takes software longer than a frame lasts.
    ImageStyle style = {.nearest = !canvas_is_accelerated(canvas) && canvas_scale(canvas) > 1.01F};
    if (!scenery->layer_count)
        canvas_gradient(canvas, above, 0x141234FF, 0x7C4068FF);
    canvas_push(canvas, above);
    for (const Layer *layer = scenery->layers; layer < scenery->layers + scenery->layer_count;
         layer++) {
        float share = (float)layer->parallax / 100, width = (float)layer->image->width;
        Rect place = {left_of(width, camera.x * camera.zoom * share),
                      (float)layer->top + camera.lift * share, width, (float)layer->image->height};
        canvas_image(canvas, layer->image, (SDL_Rect){0}, place, style);
    }
    canvas_pop(canvas);
    if (scenery->floor)
        draw_ground(scenery, canvas, camera, style);
    else
        canvas_gradient(canvas, below, 0x4A3550FF, 0x1A142CFF);
}
