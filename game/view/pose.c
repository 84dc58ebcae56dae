#include "game/view/pose.h"

#include "game/view/cel_timing.h"

enum { STRIDE_PIXELS = 140, LAND_TICKS = 8, WIN_AFTER_TICKS = 70, SLOW_STARTUP_FRAMES = 12 };

PoseClock pose_clock_tick(PoseClock clock, const Fighter *fighter) {
    if (fighter->frozen)
        return clock;
    return (PoseClock){clock.ticks + 1, fighter_airborne(fighter)
                                            ? 0
                                            : SDL_min(clock.grounded_ticks + 1, MAX_TICKS)};
}

static const char *stand_in(const ComboState *state, const Move *move, bool airborne) {
    if (state->hit_count == 0)
        return airborne ? "fall" : move->crouch ? "crouch" : "idle";
    if (airborne || state->stance == STANCE_AIR)
        return "attack_air";
    if (move->hits[0].action.guard == GUARD_THROW)
        return "throw";
    if (move->crouch || move->hits[0].action.guard == GUARD_LOW)
        return "attack_low";
    return state->hits[0].from >= SLOW_STARTUP_FRAMES ? "attack_heavy" : "attack";
}

// The clip that plays a state: its own, or one of the base sheet's attacks.
static ArtClip attack_clip(Art *art, const DataFile *weapon, int state, bool airborne) {
    const Move *move = &weapon->weapon.moves[state];
    ArtClip own = art_clip(art, weapon, move->clip);
    return own.clip ? own
                    : art_clip(art, weapon,
                               stand_in(&weapon->weapon.combo.states[state], move, airborne));
}

Sprite pose_of_attack(Art *art, const DataFile *weapon, int state, int32_t frame, bool airborne) {
    const Move *move = &weapon->weapon.moves[state];
    ArtClip clip = attack_clip(art, weapon, state, airborne);
    if (!clip.clip)
        return clip.sprite;
    bool own = move->clip && name_equal(clip.clip->name, move->clip);
    return art_cel(clip,
                   cel_timing_attack(clip.sheet, clip.clip, &weapon->weapon.combo.states[state],
                                     own ? move->hits : NULL, frame));
}

typedef struct {
    Art *art;
    const DataFile *weapon;
    const FighterData *data;
    const Fighter *fighter;
    PoseClock clock;
} Subject;

static Pose stretched(const Subject *subject, const char *name, int64_t part, int64_t whole) {
    ArtClip clip = art_clip(subject->art, subject->weapon, name);
    int32_t place = clip.clip ? cel_timing_stretch(clip.sheet, clip.clip, part, whole) : 0;
    return (Pose){.sprite = art_cel(clip, place), .clip = clip.clip};
}

static Pose played(const Subject *subject, const char *name, int32_t ticks, bool loop) {
    ArtClip clip = art_clip(subject->art, subject->weapon, name);
    return (Pose){.sprite = art_play(clip, ticks, loop), .clip = clip.clip};
}

static Pose looped(const Subject *subject, const char *name) {
    return played(subject, name, subject->clock.ticks, true);
}

// Over the whole of a timed status.
static Pose timed(const Subject *subject, const char *name) {
    const Fighter *fighter = subject->fighter;
    return stretched(subject, name, fighter->status_ticks,
                     (int64_t)fighter->status_ticks + fighter->timer_ticks + 1);
}

// By distance, so that the feet do not slide at any speed.
static Pose walked(const Subject *subject, const char *name) {
    const int32_t stride = STRIDE_PIXELS * SUBPIXELS;
    int32_t along = subject->fighter->vx > 0 ? subject->fighter->x : -subject->fighter->x;
    return stretched(subject, name, (along % stride + stride) % stride, stride);
}

static Pose attack_pose(const Subject *subject, const Move *move) {
    const Fighter *fighter = subject->fighter;
    const ComboAttack *attack = &fighter->combo.attack;
    bool airborne = fighter_airborne(fighter);
    if (move->walk_clip && fighter->vx != 0 && !airborne) {
        Pose walking = walked(subject, move->walk_clip);
        if (walking.clip)
            return walking;
    }
    return (Pose){.sprite = pose_of_attack(subject->art, subject->weapon, attack->state,
                                           attack->frame, airborne),
                  .clip = attack_clip(subject->art, subject->weapon, attack->state, airborne).clip,
                  .sudden = true};
}

static Pose free_pose(const Subject *subject, bool victorious) {
    const Fighter *fighter = subject->fighter;
    int32_t jump_speed = subject->data->jump_speed;
    if (fighter_airborne(fighter))
        return fighter->vy > 0 ? stretched(subject, "jump", jump_speed - fighter->vy, jump_speed)
                               : looped(subject, "fall");
    if (victorious)
        return looped(subject, "win");
    if (fighter->crouching)
        return looped(subject, "crouch");
    if (fighter->vx != 0)
        return walked(subject, fighter->vx * fighter->facing > 0 ? "walk" : "walk_back");
    if (subject->clock.grounded_ticks <= LAND_TICKS)
        return stretched(subject, "land", subject->clock.grounded_ticks - 1, LAND_TICKS);
    return looped(subject, "idle");
}

// Rising, level and falling.
static Pose launched_pose(const Subject *subject) {
    const int32_t level_speed = 900;
    if (subject->fighter->status_ticks == 0)
        return stretched(subject, "launch", 0, 1);
    return stretched(subject, "launch", level_speed - subject->fighter->vy, 2 * level_speed);
}

static Pose hurt_pose(const Subject *subject) {
    const Fighter *fighter = subject->fighter;
    if (fighter->status == STATUS_HELD)
        return looped(subject, "thrown");
    if (fighter->status == STATUS_LAUNCHED || fighter_airborne(fighter))
        return launched_pose(subject);
    if (fighter->status == STATUS_HITSTUN)
        return timed(subject, fighter->crouching   ? "flinch_low"
                              : fighter->heavy_hit ? "flinch_heavy"
                                                   : "flinch");
    int32_t lain_ticks = SDL_min(fighter->status_ticks, subject->clock.grounded_ticks);
    bool fell = fighter->status == STATUS_DOWN || lain_ticks < fighter->status_ticks;
    return played(subject, fell ? "knockdown" : "ko", lain_ticks, false);
}

// A sheet with a dodge of its own but no backstep turns round and dodges away instead.
static bool steps_back(const Subject *subject) {
    const Fighter *fighter = subject->fighter;
    if (fighter->dodge_direction != -fighter->facing || fighter_airborne(fighter))
        return false;
    const ArtClip back = art_clip(subject->art, subject->weapon, "dodge_back");
    return back.clip && back.sheet == art_clip(subject->art, subject->weapon, "dodge").sheet;
}

static Pose status_pose(const Subject *subject) {
    const Fighter *fighter = subject->fighter;
    const char *block = fighter->crouching ? "block_low" : "block";
    switch (fighter->status) {
    case STATUS_BLOCK:
        return stretched(subject, block, 1, 1);
    case STATUS_BLOCKSTUN:
        return timed(subject, block);
    case STATUS_DODGE:
        return timed(subject, fighter_airborne(fighter) ? "air_dodge"
                              : steps_back(subject)     ? "dodge_back"
                                                        : "dodge");
    case STATUS_WAKING:
        return timed(subject, "wake_up");
    default: {
        Pose pose = hurt_pose(subject);
        pose.sudden = true;
        return pose;
    }
    }
}

Pose pose_of_fighter(Art *art, const Content *content, const State *state, int player,
                     PoseClock clock) {
    const Fighter *fighter = &state->fighters[player];
    const Move *move = fighter_move(&content->tables, fighter);
    Subject subject = {art, content->weapons[fighter->combo.weapon], &content->tables.fighter,
                       fighter, clock};
    bool victorious = state->winner == player &&
                      (state->phase == PHASE_MATCH_OVER ||
                       (state->phase == PHASE_ROUND_OVER && state->phase_ticks > WIN_AFTER_TICKS));
    Pose pose = move                             ? attack_pose(&subject, move)
                : fighter->status == STATUS_FREE ? free_pose(&subject, victorious)
                                                 : status_pose(&subject);
    const bool turns = fighter->status == STATUS_DODGE && !steps_back(&subject);
    pose.flip = (turns ? fighter->dodge_direction : fighter->facing) < 0;
    return pose;
}
