// Large weapons, made from the shipped ones.
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "engine/content/names.h"

static void name_copy(char name[MAX_NAME_BYTES], const char *state, int copy) {
    snprintf(name, MAX_NAME_BYTES, copy ? "%s_copy%d" : "%s", state, copy);
}

// Leads each branch under `item` to another copy of its state, so that all copies are in play.
static void spread(cJSON *item, int copies, int *turn) {
    const bool field =
        item->string && (!strcmp(item->string, "on") || !strcmp(item->string, "window") ||
                         !strcmp(item->string, "note"));
    if (field)
        return;
    if (cJSON_IsString(item)) {
        char name[MAX_NAME_BYTES];
        name_copy(name, item->valuestring, (*turn += 7) / 3 % copies);
        cJSON_SetValuestring(item, name);
    }
    for (cJSON *child = item->child; child; child = child->next)
        spread(child, copies, turn);
}

// Doubles a state's first two branches under other inputs, for more choices as well as more states.
static void widen(cJSON *next) {
    static const char *const keys[] = {"up+light", "up+heavy"};
    const cJSON *branch = next->child;
    for (int i = 0, count = cJSON_GetArraySize(next); i < 2 && i < count;
         i++, branch = branch->next)
        if (!cJSON_IsNull(branch) && !cJSON_HasObjectItem(next, keys[i]))
            cJSON_AddItemToObject(next, keys[i], cJSON_Duplicate(branch, true));
}

DataFile *bench_enlarge(const DataFile *weapon, int copies) {
    cJSON *top = cJSON_Parse(weapon->source.text);
    cJSON *originals = cJSON_DetachItemFromObject(top, "states");
    cJSON *states = cJSON_AddObjectToObject(top, "states");
    int turn = 0;
    for (int copy = 0; copy < copies; copy++) {
        for (const cJSON *original = originals->child; original; original = original->next) {
            char name[MAX_NAME_BYTES];
            name_copy(name, original->string, copy);
            cJSON *state = cJSON_Duplicate(original, true);
            cJSON *next = cJSON_GetObjectItem(state, "next");
            if (next) {
                widen(next);
                spread(next, copies, &turn);
            }
            // So that copies do not end alike.
            cJSON *frames = cJSON_GetObjectItem(state, "frames");
            if (frames)
                cJSON_SetNumberValue(frames, frames->valueint + copy % 3);
            cJSON_AddItemToObject(states, name, state);
        }
    }
    char *text = cJSON_PrintUnformatted(top);
    Diagnostics problems = {0};
    DataFile *larger = data_file_load_weapon(
        &(Source){weapon->source.name, weapon->source.path, text, strlen(text), false}, &problems);
    if (!larger)
        abort();
    diagnostics_clear(&problems);
    cJSON_free(text);
    cJSON_Delete(originals);
    cJSON_Delete(top);
    return larger;
}
