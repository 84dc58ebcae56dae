#include "game/view/palette.h"

#include <math.h>

#include "game/view/asset_files.h"

enum { FULL_TURN = 360, GREY_PERCENT = 20 };

static bool read_band(const cJSON *object, PaletteBand *band, const char *file,
                      const JsonPath *parent, Diagnostics *out) {
    static const char *const keys[] = {"to_hue", "saturation", "value", "hue", "note", NULL};
    const cJSON *hue = cJSON_GetObjectItem(object, "hue");
    JsonPath path = {parent, "hue", 0};
    if (!cJSON_IsArray(hue) || cJSON_GetArraySize(hue) != 2) {
        diagnostics_add(out, SEVERITY_ERROR, file, &path, "must be [from, to], in degrees");
        return false;
    }
    *band = (PaletteBand){.saturation = 100, .value = 100};
    bool ok = json_read_int(hue->child, 0, FULL_TURN, &band->from_hue, file, &path, out) &&
              json_read_int(hue->child->next, 0, FULL_TURN, &band->until_hue, file, &path, out);
    band->until_hue += band->until_hue < band->from_hue ? FULL_TURN : 0;
    band->to_hue = (band->from_hue + band->until_hue) / 2;
    int32_t *const numbers[] = {&band->to_hue, &band->saturation, &band->value};
    for (const cJSON *item = object->child; item && ok; item = item->next) {
        int key = name_find(keys, item->string);
        path.key = item->string;
        if (key < 0) {
            Suggestion suggestion = {.typed = item->string};
            suggestion_offer_all(&suggestion, keys);
            diagnostics_add(out, SEVERITY_ERROR, file, &path, "unknown key%s",
                            suggestion_text(&suggestion));
            return false;
        }
        if (key < 3)
            ok = json_read_int(item, 0, key ? MAX_PERCENT : FULL_TURN, numbers[key], file, &path,
                               out);
    }
    return ok;
}

static bool read_palette(const cJSON *list, Palette *palette, const char *file, Diagnostics *out) {
    JsonPath path = {NULL, list->string, 0};
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > MAX_PALETTE_BANDS) {
        diagnostics_add(out, SEVERITY_ERROR, file, &path, "must be a list of at most %d bands",
                        MAX_PALETTE_BANDS);
        return false;
    }
    snprintf(palette->name, sizeof palette->name, "%s", list->string);
    for (const cJSON *item = list->child; item; item = item->next, palette->band_count++)
        if (!read_band(item, &palette->bands[palette->band_count], file,
                       &(JsonPath){&path, NULL, palette->band_count}, out))
            return false;
    return true;
}

bool palettes_read(const char *path, Palettes *palettes, Diagnostics *out) {
    cJSON *root = asset_read_json(path, out);
    if (!root)
        return false;
    Palettes read = {0};
    bool ok = cJSON_IsObject(root) && cJSON_GetArraySize(root) <= MAX_PALETTES;
    if (!ok)
        diagnostics_add(out, SEVERITY_ERROR, path, NULL, "must be an object of at most %d palettes",
                        MAX_PALETTES);
    for (const cJSON *item = root->child; item && ok; item = item->next)
        if (!name_equal(item->string, "note"))
            ok = read_palette(item, &read.items[read.count++], path, out);
    if (ok)
        *palettes = read;
    cJSON_Delete(root);
    return ok;
}

const Palette *palettes_find(const Palettes *palettes, const char *name) {
    for (int32_t i = 0; name && i < palettes->count; i++)
        if (name_equal(palettes->items[i].name, name))
            return &palettes->items[i];
    return NULL;
}

// `sector` counts sixths of a turn, from 0 to under 12.
static void write_hsv(uint8_t rgb[3], float sector, float saturation, float value) {
    for (int i = 0; i < 3; i++) {
        float along = sector + (float)(5 - 2 * i);
        while (along >= 6)
            along -= 6;
        float dip = along < 2 ? along : 4 - along;
        dip = dip < 0 ? 0 : dip > 1 ? 1 : dip;
        rgb[i] = (uint8_t)(value * (1 - saturation * dip) + 0.5F);
    }
}

void palette_map(const Palette *palette, uint8_t rgb[3]) {
    int top = rgb[0] >= rgb[1] && rgb[0] >= rgb[2] ? 0 : rgb[1] >= rgb[2] ? 1 : 2;
    int value = rgb[top], next = rgb[(top + 1) % 3], last = rgb[(top + 2) % 3];
    int range = value - (next < last ? next : last);
    if (!palette || range * 100 <= value * GREY_PERCENT)
        return;
    float hue = 60 * ((float)(2 * top) + (float)(next - last) / (float)range);
    for (const PaletteBand *band = palette->bands; band < palette->bands + palette->band_count;
         band++) {
        float in_band = hue < (float)band->from_hue ? hue + FULL_TURN : hue;
        if (in_band < (float)band->from_hue || in_band > (float)band->until_hue)
            continue;
        float turned =
            in_band + (float)band->to_hue - (float)(band->from_hue + band->until_hue) / 2;
        write_hsv(rgb, (turned < 0 ? turned + FULL_TURN : turned) / 60,
                  fminf((float)(range * band->saturation) / (float)(value * 100), 1),
                  fminf((float)(value * band->value) / 100, UINT8_MAX));
        return;
    }
}
