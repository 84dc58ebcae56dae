#include "engine/content/fields.h"

#include "engine/content/definitions.h"
#include "engine/content/names.h"

// A row of the table for the struct OWNER.
#define ROW(key, kind, member, text, ...)                                                          \
    {                                                                                              \
        .name = (key), .type = FIELD_##kind, .offset = offsetof(OWNER, member),                    \
        .size = sizeof(((OWNER *)0)->member), .help = (text), __VA_ARGS__                          \
    }
#define TABLE(title, rows, ...)                                                                    \
    {                                                                                              \
        .name = (title), .fields = (rows), .count = sizeof(rows) / sizeof((rows)[0]),              \
        .size = sizeof(OWNER), __VA_ARGS__                                                         \
    }
#define TICKS(least) .min = (least), .max = MAX_TICKS, .unit = "ticks"
#define PERCENT(least, most) .min = (least), .max = (most), .unit = "percent"
#define PIXELS(least) .min = (least), .max = MAX_PIXELS, .unit = "pixels"
#define SPEED(least) .min = (least), .max = MAX_SPEED, .unit = "pixels a second"
#define METER .max = MAX_METER, .unit = "meter"
#define NOTHING .fallback = UNSET, .left_out = "none"
#define BODY(...)                                                                                  \
    PIXELS(-MAX_PIXELS), .fallback_box = &(const Box) {                                            \
        __VA_ARGS__                                                                                \
    }

static const char *const guards[] = {"mid", "low", "overhead", "unblockable", "throw", NULL};
static const char *const effects[] = {"plain", "slash", "blunt", "pierce", "soul", NULL};
static const char *const stances[] = {"any", "ground", "air", NULL};
const char *const condition_names[] = {"always", "hit",     "block", "contact",
                                       "whiff",  "counter", NULL};

// clang-format off
#define OWNER ProjectileData
static const Field projectile_rows[] = {
    ROW("life", INT, life, "How long it flies.", TICKS(1), .required = true),
    ROW("speed", POINT, speed, "Its speed forward and up.", SPEED(-MAX_SPEED), .required = true),
    ROW("from", POINT, from, "Where it starts, from the thrower's feet.", PIXELS(-MAX_PIXELS)),
    ROW("clip", CLIP, clip, "The looping clip that shows it.", NOTHING),
};
static const FieldTable projectile_fields = TABLE("projectile", projectile_rows, .base = NULL);
#undef OWNER

#define OWNER ActionDef
static const Field action_rows[] = {
    ROW("damage", INT, action.damage, "Damage before the weapon's power and the combo's scaling.", .max = MAX_DAMAGE, .required = true),
    ROW("hitstun", INT, action.hitstun, "How long the defender is stunned on hit.", TICKS(0), .required = true),
    ROW("box", BOX, action.box, "The hit box: x forward and y up from the feet (or from a projectile), then width and height.", PIXELS(-MAX_PIXELS), .required = true),
    ROW("blockstun", INT, action.blockstun, "How long the defender is stunned on block.", TICKS(0), .fallback = UNSET, .left_out = "2/3 of hitstun"),
    ROW("hitstop", INT, action.hitstop, "How long both fighters freeze on contact. A projectile freezes its target alone.", TICKS(0)),
    ROW("active", INT, action.active, "How long the box is live, unless the next hit begins first.", TICKS(1), .fallback = 1),
    ROW("guard", KEYWORD, action.guard, "low beats a standing block and overhead a crouching one. A throw is unblockable, but misses a stunned or airborne target.", .keywords = guards),
    ROW("push", INT, action.push, "How far the defender slides on hit. What a wall absorbs moves the attacker.", PIXELS(-MAX_PIXELS)),
    ROW("block_push", INT, action.block_push, "How far the defender slides on block.", PIXELS(0), .fallback = UNSET, .left_out = "as push, but never a pull"),
    ROW("launch", POINT, action.launch, "Sends the defender away and up at this speed, helpless until it lands and is knocked down.", SPEED(-MAX_SPEED), NOTHING),
    ROW("juggle", POINT, action.juggle, "Like launch, but only for a defender who is in the air.", SPEED(-MAX_SPEED), .fallback = UNSET, .left_out = "as launch"),
    ROW("juggle_cost", INT, action.juggle_cost, "What hitting a launched defender spends of the fighter's juggle_limit. A hit that cannot pay misses.", .max = 1000, .fallback = 1),
    ROW("knockdown", INT, action.knockdown, "Knocks the defender down, to lie this long before waking.", TICKS(0), .left_out = "none; after a launch, the fighter's own"),
    ROW("counter_damage", INT, action.counter_damage, "Extra damage against a fighter who is attacking.", PERCENT(0, MAX_PERCENT)),
    ROW("counter_stun", INT, action.counter_stun, "Extra hitstun against a fighter who is attacking.", TICKS(0)),
    ROW("guard_break", INT, action.guard_break, "Blocking it leaves the defender open for this long. It also beats armour.", TICKS(0)),
    ROW("tech", INT, action.tech, "A throw holds its victim this long before it lands; light+heavy in that time breaks it.", TICKS(0)),
    ROW("meter", INT, action.meter, "Meter that the attacker gains on hit.", METER),
    ROW("projectile", OBJECT, action.projectile, "The hit leaves its owner and flies. Opposing projectiles destroy each other.", .table = &projectile_fields),
    ROW("sound", SOUND, action.sound, "Played on hit.", .left_out = "a plain sound"),
    ROW("block_sound", SOUND, action.block_sound, "Played on block.", .left_out = "a plain sound"),
    ROW("effect", KEYWORD, action.effect, "The kind of spark on hit.", .keywords = effects),
};
const FieldTable action_fields = TABLE("action", action_rows, .base = NULL);
#undef OWNER

#define OWNER HitDef
static const Field hit_rows[] = {
    ROW("at", INT, at, "The hit's first active frame.", .min = 1, .max = MAX_TICKS, .unit = "frame", .required = true),
    ROW("action", ACTION, action, "What this hit does.", .left_out = "the state's"),
    ROW("cel", INT, cel, "The cel that shows on that frame: its place in the clip, from 0.", .max = 9999, .fallback = UNSET, .left_out = "the clip's marked impact cel, else an even stretch"),
};
const FieldTable hit_fields = TABLE("hit", hit_rows, .base = &action_fields);
#undef OWNER

#define OWNER BranchDef
static const Field branch_rows[] = {
    ROW("to", STATE, to, "The state that it starts.", .required = true),
    ROW("on", KEYWORD, on, "What this attack must have done so far: contact is hit or block, whiff is neither, counter is a hit on an attacking fighter.", .keywords = condition_names),
    ROW("window", WINDOW, window, "Replaces both cancel and grace for this branch. Past the end, frames count on: a pause combo.", .left_out = "the state's cancel and grace"),
    ROW("off", BOOL, off, "Keeps the branch in the file but out of play.", .fallback = false),
};
const FieldTable branch_fields = TABLE("branch", branch_rows, .base = NULL);
#undef OWNER

#define OWNER CancelDef
static const Field cancel_rows[] = {
    ROW("on", KEYWORD, on, "What this attack must have done so far.", .keywords = condition_names),
    ROW("window", WINDOW, window, "When it is allowed.", .left_out = "the state's cancel"),
};
static const FieldTable cancel_fields = TABLE("cancel", cancel_rows, .base = NULL);
#undef OWNER

#define OWNER MovementDef
static const Field movement_rows[] = {
    ROW("window", WINDOW, window, "The frames on which it moves.", .required = true),
    ROW("x", INT, x, "Speed forward. In the air it lasts past the window.", SPEED(-MAX_SPEED), .fallback = UNSET, .left_out = "unchanged"),
    ROW("y", INT, y, "Speed up, without gravity: 0 hovers.", SPEED(-MAX_SPEED), .fallback = UNSET, .left_out = "unchanged"),
};
const FieldTable movement_fields = TABLE("movement", movement_rows, .base = NULL);
#undef OWNER

#define OWNER ArmorDef
static const Field armor_rows[] = {
    ROW("window", WINDOW, window, "The frames on which hits do not interrupt.", .required = true),
    ROW("hits", INT, hits, "How many it absorbs.", .min = 1, .max = UINT8_MAX, .fallback = 1),
    ROW("damage", INT, damage, "How much of an absorbed hit's damage is taken.", PERCENT(0, MAX_PERCENT), .fallback = 100),
};
static const FieldTable armor_fields = TABLE("armor", armor_rows, .base = NULL);
#undef OWNER

#define OWNER StateDef
static const Field move_rows[] = {
    ROW("clip", CLIP, move.clip, "A tag in the weapon's sheet, stretched over the state.", .left_out = "a plain attack from the base sheet"),
    ROW("frames", INT, frames, "Its length.", TICKS(1), .required = true),
    ROW("hits", HITS, hits, "Each hit's first active frame, ascending, or an object that also overrides its action.", .max = MAX_HITS, .table = &hit_fields),
    ROW("action", ACTION, action, "What a hit does unless it names its own. Required with hits.", NOTHING),
    ROW("cancel", WINDOW, cancel, "The frames on which its branches may take over; [] for none.", NOTHING),
    ROW("grace", INT, grace, "How long after its end its branches still apply.", TICKS(0)),
    ROW("next", NEXT, next, "Input to state. In a list, the first branch that applies wins; null removes an inherited key.", .max = MAX_BRANCHES, .table = &branch_fields),
    ROW("queue", BOOL, queue, "Presses other than dodge do not age while it runs.", .fallback = false),
    ROW("dodge_cancel", CANCEL, dodge_cancel, "Whether a dodge may take over: true means in the cancel window.", .fallback = true, .table = &cancel_fields),
    ROW("switch_cancel", CANCEL, switch_cancel, "Whether a switch attack may take over: true means in the cancel window.", .fallback = true, .table = &cancel_fields),
    ROW("jump_cancel", CANCEL, jump_cancel, "Whether a jump may take over: true means in the cancel window.", .fallback = false, .table = &cancel_fields),
    ROW("rate", INT, rate, "Play rate: it scales each plain frame number in frames, hits and windows.", PERCENT(1, 10000), .fallback = 100),
    ROW("cooldown", INT, cooldown, "How long after it runs out no attack starts. A cancel skips it.", TICKS(0)),
    ROW("cost", INT, cost, "Meter that it takes to start, besides the soul's.", METER),
    ROW("stance", KEYWORD, stance, "Where the fighter must be for a branch to start it.", .keywords = stances),
    ROW("land_cancel", BOOL, land_cancel, "Landing ends it, unless a branch takes over.", .fallback = false),
    ROW("move", LIST, movements, "How it moves its owner.", .max = MAX_MOVEMENTS, .table = &movement_fields),
    ROW("walk", INT, move.walk, "The fighter may walk during it, at this share of its speed.", PERCENT(0, MAX_PERCENT)),
    ROW("invulnerable", WINDOW, invulnerable, "The frames on which nothing can hit its owner.", NOTHING),
    ROW("armor", OBJECT, armor, "Absorbs hits, other than throws and guard breaks, without being interrupted.", .table = &armor_fields),
    ROW("crouch", BOOL, move.crouch, "The fighter counts as crouching.", .fallback = false),
    ROW("hurt_box", BOX, move.hurt_box, "Where its owner can be hit.", PIXELS(-MAX_PIXELS), .left_out = "the fighter's own"),
    ROW("sound", SOUND, move.sound, "Played with each swing; at its start if it has no hit or is a soul ability.", .left_out = "a plain swing"),
    ROW("walk_clip", CLIP, move.walk_clip, "Shown while the fighter walks during it.", .left_out = "its clip"),
    ROW("trail", BOOL, move.trail, "The fighter leaves afterimages.", .fallback = false),
    ROW("intended_loop", BOOL, move.intended_loop, "The route search does not report an infinite that passes through it.", .fallback = false),
    ROW("position", POINT, move.position, "Where the editor draws its node.", .min = -1000000, .max = 1000000, .fallback = UNSET, .left_out = "laid out automatically"),
};
const FieldTable move_fields = TABLE("state", move_rows, .base = NULL);
// As its base, the state's table has no required field.
static const FieldTable defaults_fields = {.name = "defaults", .size = sizeof(OWNER), .base = &move_fields};
#undef OWNER

#define OWNER DamageProfile
static const Field damage_rows[] = {
    ROW("power", INT, power, "How much of an action's damage a hit does.", PERCENT(0, 10000), .fallback = 100),
    ROW("chip", INT, chip, "How much of that a blocked hit does.", PERCENT(0, MAX_PERCENT)),
    ROW("scaling", PERCENTS, scaling, "Damage of a combo's 1st, 2nd, ... hit. The last repeats, and it never rises within a combo.", PERCENT(0, MAX_PERCENT), .left_out = "[100]"),
    ROW("stun_scaling", PERCENTS, stun_scaling, "Likewise for hitstun.", PERCENT(0, MAX_PERCENT), .left_out = "[100]"),
};
static const FieldTable damage_fields = TABLE("damage", damage_rows, .base = NULL);
#undef OWNER

#define OWNER SoulDef
static const Field soul_rows[] = {
    ROW("name", TEXT, name, "What the move list calls it.", NOTHING),
    ROW("description", TEXT, description, "One line on what it does.", NOTHING),
    ROW("cost", INT, cost, "Meter that any attack reached by a press of soul takes.", METER),
};
static const FieldTable soul_fields = TABLE("soul", soul_rows, .base = NULL);
#undef OWNER

#define OWNER RootsDef
static const Field roots_rows[] = {
    ROW("ground", ROOTS, ground, "Input to state, for a free fighter on the ground.", .max = MAX_BRANCHES, .table = &branch_fields),
    ROW("air", ROOTS, air, "Input to state, for a free fighter in the air.", .max = MAX_BRANCHES, .table = &branch_fields),
    ROW("switch", STATE, ground_switch, "The attack played on switching to this weapon out of an attack.", NOTHING),
    ROW("air_switch", STATE, air_switch, "Likewise in the air.", NOTHING),
};
static const FieldTable roots_fields = TABLE("roots", roots_rows, .base = NULL);
#undef OWNER

#define FILE_ROWS \
    ROW("$schema", TEXT, schema, "For text editors; the game ignores it.", NOTHING), \
    ROW("format", INT, format, "The file format's version.", .min = 1, .max = CONTENT_FORMAT, .fallback = 1)

#define OWNER WeaponDef
static const Field weapon_rows[] = {
    FILE_ROWS,
    ROW("order", INT, weapon.order, "Place on the switch wheel; ties go by name.", .min = -1000000, .max = 1000000),
    ROW("sheet", SHEET, weapon.look.sheet, "assets/sprites/NAME.json; or, ending in .json, a path from this file's folder.", .left_out = "the base sheet"),
    ROW("scale", INT, weapon.look.scale, "The size at which the sheet is drawn.", PERCENT(10, 3200), .fallback = 100),
    ROW("origin", POINT, weapon.look.origin, "The point between the feet, from the top left of a cel.", PIXELS(-MAX_PIXELS), .fallback = UNSET, .left_out = "the sheet's origin slice, else bottom centre"),
    ROW("pixel_art", BOOL, weapon.look.pixel_art, "Scales the sheet without smoothing.", .fallback = false),
    ROW("color", COLOR, weapon.look.color, "Tints its sparks, trails and place on the wheel.", .fallback = UNSET, .left_out = "white"),
    ROW("switch_sound", SOUND, weapon.look.switch_sound, "Played on switching to it.", .left_out = "a plain sound"),
    ROW("walk_speed", INT, weapon.walk_speed, "How fast the fighter walks with it.", PERCENT(0, MAX_PERCENT), .fallback = 100),
    ROW("buffer", INT, weapon.combo.buffer_ticks, "How long a press stays usable while it is held.", TICKS(1), .fallback = 8),
    ROW("motion_ticks", INT, weapon.combo.motion_ticks, "How long before a press a motion may lie.", TICKS(0), .fallback = 15),
    ROW("chain_limit", INT, weapon.combo.chain_limit, "Most attacks in one chain.", .min = 1, .max = 10000, .left_out = "none"),
    ROW("soul", OBJECT, soul, "Its ability, reached by soul inputs.", .table = &soul_fields),
    ROW("damage", OBJECT, weapon.damage, "Its damage profile.", .table = &damage_fields),
    ROW("actions", MAP, actions, "What hits do, by name.", .max = MAX_ACTIONS, .table = &action_fields),
    ROW("defaults", OBJECT, defaults, "Any state field. A state inherits what it leaves out, and next merges by key.", .table = &defaults_fields),
    ROW("roots", OBJECT, roots, "Where chains begin.", .table = &roots_fields),
    ROW("states", MAP, states, "Its attacks, by name.", .max = MAX_STATES, .table = &move_fields),
};
const FieldTable weapon_fields = TABLE("weapon", weapon_rows, .base = NULL);
#undef OWNER

#define OWNER DodgeData
static const Field dodge_rows[] = {
    ROW("frames", INT, frames, "Its length.", TICKS(1), .fallback = 24),
    ROW("invulnerable", INT, invulnerable, "For how many of its first frames it cannot be hit, and passes through the opponent.", TICKS(0), .fallback = 14),
    ROW("speed", INT, speed, "Its speed at first, which falls to nothing.", SPEED(0), .fallback = 1100),
};
static const FieldTable dodge_fields = TABLE("dodge", dodge_rows, .base = NULL);
#undef OWNER

#define OWNER FighterDef
static const Field fighter_rows[] = {
    FILE_ROWS,
    ROW("health", INT, data.health, "Health at the start of a round.", .min = 1, .max = MAX_HEALTH, .fallback = 1000),
    ROW("walk_speed", INT, data.walk_speed, "Walking forward.", SPEED(0), .fallback = 300),
    ROW("back_speed", INT, data.back_speed, "Walking back.", SPEED(0), .fallback = 240),
    ROW("jump_speed", INT, data.jump_speed, "Upward speed at the start of a jump.", SPEED(1), .fallback = 1450),
    ROW("jump_forward", INT, data.jump_forward, "Sideways speed of a diagonal jump.", SPEED(0), .fallback = 380),
    ROW("gravity", INT, data.gravity, "Upward speed lost each tick.", SPEED(1), .fallback = 66),
    ROW("dodge", OBJECT, data.dodge, "The dodge on the ground: the held way, else backward.", .table = &dodge_fields),
    ROW("air_dodge", OBJECT, data.air_dodge, "The dodge in the air, which holds its height.", .table = &dodge_fields),
    ROW("air_dodges", INT, data.air_dodges, "Air dodges in one jump.", .max = UINT8_MAX, .fallback = 1),
    ROW("stand_box", BOX, data.stand_box, "Hurt box when standing.", BODY(-45, 0, 90, 215)),
    ROW("crouch_box", BOX, data.crouch_box, "Hurt box when crouching.", BODY(-45, 0, 95, 145)),
    ROW("air_box", BOX, data.air_box, "Hurt box when jumping.", BODY(-45, 20, 90, 185)),
    ROW("launched_box", BOX, data.launched_box, "Hurt box when launched.", BODY(-70, 10, 140, 170)),
    ROW("push_width", INT, data.push_width, "The least distance between two fighters.", PIXELS(0), .fallback = 90),
    ROW("push_height", INT, data.push_height, "How far above the other a fighter must be to pass over.", PIXELS(0), .fallback = 150),
    ROW("juggle_limit", INT, data.juggle_limit, "The juggle_cost that one launch can take.", .max = 10000, .fallback = 6),
    ROW("knockdown", INT, data.knockdown, "How long a launched fighter lies, unless the last hit says.", TICKS(0), .fallback = 24),
    ROW("wake_up", INT, data.wake_up, "How long getting up takes. Lying and waking, it cannot be hit.", TICKS(0), .fallback = 18),
    ROW("tech_stun", INT, data.tech_stun, "How long both reel after a broken throw.", TICKS(0), .fallback = 16),
    ROW("tech_push", INT, data.tech_push, "How far each slides after a broken throw.", PIXELS(0), .fallback = 90),
    ROW("meter_max", INT, data.meter_max, "A full meter.", METER, .fallback = 200),
    ROW("meter_start", INT, data.meter_start, "Meter at the start of a match.", METER),
    ROW("meter_on_block", INT, data.meter_on_block, "The attacker's share of an action's meter when it is blocked.", PERCENT(0, MAX_PERCENT), .fallback = 50),
    ROW("meter_when_hit", INT, data.meter_when_hit, "The defender's share of an action's meter when it hits.", PERCENT(0, MAX_PERCENT), .fallback = 50),
    ROW("stage_edge", INT, data.stage_edge, "How far from the middle a fighter can stand.", PIXELS(100), .fallback = 840),
    ROW("start_x", INT, data.start_x, "How far from the middle each fighter starts.", PIXELS(0), .fallback = 100),
};
const FieldTable fighter_fields = TABLE("fighter", fighter_rows, .base = NULL);
#undef OWNER
// clang-format on

int32_t field_count(const FieldTable *table) {
    return table->count + (table->base ? table->base->count : 0);
}

const Field *field_at(const FieldTable *table, int32_t index) {
    const int32_t inherited = table->base ? table->base->count : 0;
    return index < inherited ? &table->base->fields[index] : &table->fields[index - inherited];
}

int32_t field_find(const FieldTable *table, const char *name) {
    const int32_t count = field_count(table);
    for (int32_t i = 0; i < count; i++) {
        const char *known = field_at(table, i)->name;
        // Most rows differ in their first letter, whatever its case.
        if (((known[0] ^ name[0]) & ~0x20) == 0 && name_equal(known, name))
            return i;
    }
    return -1;
}
