#include "engine/sim/state_fields.h"

#include <string.h>

enum {
    MAX_POSITION = 3 * MAX_PIXELS * SUBPIXELS,
    MAX_STUN = MAX_TICKS * (MAX_PERCENT / 100 + 1),
    MAX_COST = 2 * MAX_METER,
};

#define AT(member) offsetof(State, member), sizeof(((State *)0)->member)
#define ROW(name, type, member, checked, min, max) {name, type, AT(member), 0, checked, min, max},
#define NUMBER(name, member, checked, min, max)                                                    \
    ROW(name, STATE_FIELD_NUMBER, member, checked, min, max)
#define CHECKED(name, member, min, max) NUMBER(name, member, true, min, max)
#define PLAIN(name, member, min, max) NUMBER(name, member, false, min, max)
#define BITS(name, member) ROW(name, STATE_FIELD_BITS, member, false, 0, 0)
#define WEAPON(name, member, checked)                                                              \
    ROW(name, STATE_FIELD_WEAPON, member, checked, 0, MAX_WEAPONS - 1)
#define STATE(name, member, weapon, checked)                                                       \
    {name, STATE_FIELD_STATE, AT(member), offsetof(State, weapon), checked, -1, MAX_STATES - 1},

// A member's name cannot stand in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ATTACK(p, a, weapon, checked)                                                              \
    STATE(p "state", a.state, weapon, checked)                                                     \
    NUMBER(p "frame", a.frame, checked, 0, MAX_FRAME)                                              \
    PLAIN(p "chain", a.chain, 0, UINT16_MAX)                                                       \
    PLAIN(p "contact", a.contact, 0, 7)                                                            \
    PLAIN(p "hits_done", a.hits_done, 0, MAX_HITS)                                                 \
    PLAIN(p "by_switch", a.by_switch, 0, 1)                                                        \
    PLAIN(p "flew", a.flew, 0, 1)

#define PRESS(p, press)                                                                            \
    PLAIN(p ".since", press.since_ticks, 0, UINT16_MAX)                                            \
    PLAIN(p ".age", press.age_ticks, 0, MAX_TICKS)

#define DIRECTION(p, b, i) PLAIN(p "direction_ticks." #i, b.direction_ticks[i], 0, UINT16_MAX)
#define DIRECTIONS(p, b, i, j, k, l)                                                               \
    DIRECTION(p, b, i) DIRECTION(p, b, j) DIRECTION(p, b, k) DIRECTION(p, b, l)

#define BUFFER(p, b)                                                                               \
    PLAIN(p "held", b.held, 0, BUTTONS_ALL)                                                        \
    PLAIN(p "waiting", b.waiting, 0, BUTTONS_ACTIONS)                                              \
    PRESS(p "light", b.presses[BUTTON_LIGHT])                                                      \
    PRESS(p "heavy", b.presses[BUTTON_HEAVY])                                                      \
    PRESS(p "switch_left", b.presses[BUTTON_SWITCH_LEFT])                                          \
    PRESS(p "switch_right", b.presses[BUTTON_SWITCH_RIGHT])                                        \
    PRESS(p "soul", b.presses[BUTTON_SOUL])                                                        \
    PRESS(p "dodge", b.presses[BUTTON_DODGE])                                                      \
    BITS(p "light.motion", b.motions[0])                                                           \
    BITS(p "heavy.motion", b.motions[1])                                                           \
    BITS(p "soul.motion", b.motions[2])                                                            \
    BITS(p "frozen_history", b.frozen)                                                             \
    BITS(p "directions", b.directions)                                                             \
    DIRECTIONS(p, b, 0, 1, 2, 3)                                                                   \
    DIRECTIONS(p, b, 4, 5, 6, 7)                                                                   \
    DIRECTIONS(p, b, 8, 9, 10, 11)                                                                 \
    DIRECTIONS(p, b, 12, 13, 14, 15)

#define COMBO(p, c)                                                                                \
    WEAPON(p "weapon", c.weapon, true)                                                             \
    ATTACK(p, c.attack, c.weapon, true)                                                            \
    CHECKED(p "attacks", c.serial, 0, UINT16_MAX)                                                  \
    PLAIN(p "open_hit", c.open_hit, COMBO_NONE, MAX_HITS - 1)                                      \
    PLAIN(p "cooldown", c.cooldown_ticks, 0, MAX_TICKS)                                            \
    ATTACK(p "chord.", c.chord.place, c.weapon, false)                                             \
    PLAIN(p "chord.paid", c.chord.paid, 0, MAX_COST)                                               \
    PLAIN(p "chord.button", c.chord.button, 0, BUTTONS_ACTIONS)                                    \
    PLAIN(p "chord.airborne", c.chord.airborne, 0, 1)                                              \
    PLAIN(p "chord.since", c.chord.since_ticks, 0, MAX_FRAME)                                      \
    BUFFER(p, c.buffer)

#define PROJECTILE(p, s)                                                                           \
    WEAPON(p "weapon", s.weapon, false)                                                            \
    STATE(p "state", s.state, s.weapon, false)                                                     \
    PLAIN(p "life", s.life_ticks, 0, MAX_TICKS + 1)                                                \
    PLAIN(p "hit", s.hit, 0, MAX_HITS - 1)                                                         \
    PLAIN(p "serial", s.serial, 0, UINT16_MAX)                                                     \
    PLAIN(p "x_sub", s.x, -MAX_POSITION, MAX_POSITION)                                             \
    PLAIN(p "y_sub", s.y, -MAX_POSITION, MAX_POSITION)                                             \
    PLAIN(p "facing", s.facing, -1, 1)

#define FIGHTER(p, f)                                                                              \
    CHECKED(p "health", f.health, 0, MAX_HEALTH)                                                   \
    CHECKED(p "damage_taken", f.damage_taken, 0, INT32_MAX)                                        \
    CHECKED(p "meter", f.meter, 0, MAX_METER)                                                      \
    CHECKED(p "x_sub", f.x, -MAX_POSITION, MAX_POSITION)                                           \
    CHECKED(p "y_sub", f.y, 0, MAX_POSITION)                                                       \
    ROW(p "status", STATE_FIELD_STATUS, f.status, true, 0, STATUS_COUNT - 1)                       \
    CHECKED(p "timer", f.timer_ticks, 0, MAX_STUN)                                                 \
    CHECKED(p "combo_hits", f.combo_hits, 0, INT32_MAX)                                            \
    COMBO(p, f.combo)                                                                              \
    PLAIN(p "max_health", f.max_health, 1, MAX_HEALTH)                                             \
    PLAIN(p "vx", f.vx, -MAX_SPEED, MAX_SPEED)                                                     \
    PLAIN(p "vy", f.vy, -MAX_SPEED, MAX_SPEED)                                                     \
    PLAIN(p "push_sub", f.push, -MAX_POSITION, MAX_POSITION)                                       \
    PLAIN(p "status_ticks", f.status_ticks, 0, MAX_FRAME)                                          \
    PLAIN(p "combo_damage", f.combo_damage, 0, INT32_MAX)                                          \
    PLAIN(p "scaling", f.scaling, 0, MAX_PERCENT)                                                  \
    PLAIN(p "stun_scaling", f.stun_scaling, 0, MAX_PERCENT)                                        \
    PLAIN(p "juggle", f.juggle, 0, UINT16_MAX)                                                     \
    PLAIN(p "knockdown", f.knockdown_ticks, 0, MAX_TICKS)                                          \
    PLAIN(p "freeze", f.freeze_ticks, 0, MAX_TICKS)                                                \
    PLAIN(p "facing", f.facing, -1, 1)                                                             \
    PLAIN(p "dodge_direction", f.dodge_direction, -1, 1)                                           \
    PLAIN(p "air_dodges", f.air_dodges, 0, UINT8_MAX)                                              \
    PLAIN(p "armor_hits", f.armor_hits, 0, UINT8_MAX)                                              \
    PLAIN(p "wins", f.wins, 0, UINT8_MAX)                                                          \
    PLAIN(p "crouching", f.crouching, 0, 1)                                                        \
    PLAIN(p "frozen", f.frozen, 0, 1)                                                              \
    PLAIN(p "push_shared", f.push_shared, 0, 1)                                                    \
    PLAIN(p "heavy_hit", f.heavy_hit, 0, 1)                                                        \
    PROJECTILE(p "projectile.0.", f.projectiles[0])                                                \
    PROJECTILE(p "projectile.1.", f.projectiles[1])                                                \
    PROJECTILE(p "projectile.2.", f.projectiles[2])
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
const StateField state_fields[] = {
    FIGHTER("p1.", fighters[0])
    FIGHTER("p2.", fighters[1])
    CHECKED("round", round, 1, UINT8_MAX)
    CHECKED("phase", phase, PHASE_FIGHT, PHASE_MATCH_OVER)
    PLAIN("phase_ticks", phase_ticks, 0, INT32_MAX)
    PLAIN("side", side, -1, 1)
    PLAIN("winner", winner, -1, PLAYERS - 1)
    PLAIN(OPTION_PREFIX "refill_health", options.refill_health, 0, 1)
    PLAIN(OPTION_PREFIX "full_meter", options.full_meter, 0, 1)
    PLAIN(OPTION_PREFIX "rounds_to_win", options.rounds_to_win, 0, 99)
    PLAIN(OPTION_PREFIX "round_ticks", options.round_ticks, 0, INT32_MAX)
    PLAIN(OPTION_PREFIX "intro_ticks", options.intro_ticks, 0, MAX_TICKS)
    PLAIN(OPTION_PREFIX "outro_ticks", options.outro_ticks, 0, MAX_TICKS)
};
// clang-format on

const int state_field_count = sizeof state_fields / sizeof state_fields[0];

typedef union {
    int8_t i8;
    uint8_t u8;
    int16_t i16;
    uint16_t u16;
    int32_t i32;
    int64_t i64;
} Cell;

int64_t state_field_get(const StateField *field, const State *state) {
    Cell cell = {0};
    memcpy(&cell, (const char *)state + field->offset, field->size);
    switch (field->size) {
    case 1:
        return field->min < 0 ? cell.i8 : cell.u8;
    case 2:
        return field->min < 0 ? cell.i16 : cell.u16;
    case 4:
        return cell.i32;
    default:
        return cell.i64;
    }
}

bool state_field_set(const StateField *field, State *state, int64_t value) {
    if (field->type != STATE_FIELD_BITS && (value < field->min || value > field->max))
        return false;
    const Cell cell = field->size == 1   ? (Cell){.u8 = (uint8_t)value}
                      : field->size == 2 ? (Cell){.u16 = (uint16_t)value}
                      : field->size == 4 ? (Cell){.i32 = (int32_t)value}
                                         : (Cell){.i64 = value};
    memcpy((char *)state + field->offset, &cell, field->size);
    return true;
}
