#include "assets/baker/sprites/pose.h"

#include <stddef.h>
#include <string.h>

typedef enum { BLENDS, SNAPS, OWN } Mixing;

typedef struct {
    const char *name;
    size_t offset;
    int count;
    Mixing mixing;
    const char *const *words;
} Field;

static const char *const FACES[] = {"calm", "shout", "hurt", "out", NULL};
static const char *const STRIKES[] = {"weapon", "butt",  "near", "far", "rear",
                                      "lead",   "elbow", "knee", NULL};
static const char *const PROPS[] = {"none", "javelin", "wave", NULL};

#define FIELD(name, count, mixing, words)                                                          \
    { #name, offsetof(Pose, name), count, mixing, words }
static const Field FIELDS[] = {
    FIELD(hip, 2, BLENDS, NULL),    FIELD(lead, 2, BLENDS, NULL),  FIELD(rear, 2, BLENDS, NULL),
    FIELD(near, 2, BLENDS, NULL),   FIELD(far, 2, BLENDS, NULL),   FIELD(lean, 1, BLENDS, NULL),
    FIELD(bend, 1, BLENDS, NULL),   FIELD(twist, 1, BLENDS, NULL), FIELD(head, 1, BLENDS, NULL),
    FIELD(spin, 1, BLENDS, NULL),   FIELD(knees, 2, BLENDS, NULL), FIELD(elbows, 2, BLENDS, NULL),
    FIELD(aim, 1, BLENDS, NULL),    FIELD(both, 1, SNAPS, NULL),   FIELD(slide, 1, BLENDS, NULL),
    FIELD(length, 1, BLENDS, NULL), FIELD(wind, 2, BLENDS, NULL),  FIELD(phase, 1, BLENDS, NULL),
    FIELD(glow, 1, BLENDS, NULL),   FIELD(face, 1, SNAPS, FACES),  FIELD(open, 1, SNAPS, NULL),
    FIELD(behind, 1, SNAPS, NULL),  FIELD(air, 1, SNAPS, NULL),    FIELD(flip, 1, SNAPS, NULL),
    FIELD(strike, 1, OWN, STRIKES), FIELD(sweep, 2, OWN, NULL),    FIELD(fade, 1, OWN, NULL),
    FIELD(twirl, 1, OWN, NULL),     FIELD(stab, 1, OWN, NULL),     FIELD(shock, 1, OWN, NULL),
    FIELD(cuts, 1, OWN, NULL),      FIELD(rush, 1, OWN, NULL),     FIELD(prop, 1, OWN, PROPS),
    FIELD(hit, 1, OWN, NULL),       FIELD(ms, 1, OWN, NULL),       FIELD(mix, 1, OWN, NULL),
};
enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS };

static double get(const Pose *pose, const Field *field, int index) {
    double value;
    memcpy(&value, (const char *)pose + field->offset + (size_t)index * sizeof value, sizeof value);
    return value;
}

static void put(Pose *pose, const Field *field, int index, double value) {
    memcpy((char *)pose + field->offset + (size_t)index * sizeof value, &value, sizeof value);
}

static bool set_word(Pose *pose, const Field *field, const char *word) {
    for (int i = 0; word && field->words[i]; i++) {
        if (strcmp(field->words[i], word) == 0) {
            put(pose, field, 0, i);
            return true;
        }
    }
    return false;
}

static bool set_numbers(Pose *pose, const Field *field, const cJSON *value) {
    if (field->count > 1 && (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != field->count))
        return false;
    const cJSON *number = field->count > 1 ? value->child : value;
    for (int i = 0; i < field->count; i++, number = number->next) {
        if (!cJSON_IsNumber(number) || fabs(number->valuedouble) > POSE_MAX_NUMBER)
            return false;
        put(pose, field, i, number->valuedouble);
    }
    return true;
}

bool pose_set(Pose *pose, const cJSON *member) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (strcmp(field->name, member->string) == 0)
            return field->words ? set_word(pose, field, cJSON_GetStringValue(member))
                                : set_numbers(pose, field, member);
    }
    return false;
}

// A foot that moves along the floor steps; it does not slide.
static double step_height(Vec from, Vec to, double t) {
    return clamp(fabs(to.x - from.x) * 0.3, 0, 7) * sin(t * M_PI);
}

void pose_mix(Pose *pose, const Pose *a, const Pose *b, double t) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        double share = field->mixing == SNAPS ? round(t) : t;
        for (int i = 0; field->mixing != OWN && i < field->count; i++)
            put(pose, field, i, lerp(get(a, field, i), get(b, field, i), share));
    }
    pose->lead.y += step_height(a->lead, b->lead, t);
}
