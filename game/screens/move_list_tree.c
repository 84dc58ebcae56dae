#include "game/screens/move_list_tree.h"

#include <stdlib.h>

#include "engine/content/ds.h"

typedef struct {
    const ComboWeapon *weapon;
    const ComboBranch *ways_in[MAX_STATES]; // the branch under which each state is opened out
    MoveTreeRow *rows;
} Builder;

static void reach(Builder *builder, const ComboBranches *branches, int16_t **queue) {
    for (int32_t i = 0; i < branches->count; i++) {
        const ComboBranch *branch = &branches->items[i];
        if (!builder->ways_in[branch->to]) {
            builder->ways_in[branch->to] = branch;
            arrput(*queue, branch->to);
        }
    }
}

// Designers write a string's states in order, and the plain moves first.
static int by_target(const void *a, const void *b) {
    const ComboBranch *first = *(const ComboBranch *const *)a;
    const ComboBranch *second = *(const ComboBranch *const *)b;
    return first->to != second->to ? first->to - second->to : (first > second) - (first < second);
}

static const ComboBranch **in_reading_order(const ComboBranches *branches) {
    const ComboBranch **order = NULL;
    for (int32_t i = 0; i < branches->count; i++)
        arrput(order, &branches->items[i]);
    if (order)
        qsort(order, arrlenu(order), sizeof *order, by_target);
    return order;
}

// Breadth first, but each root's whole string before the next root's, so that the main string is
// shown in one piece.
static void find_ways_in(Builder *builder) {
    const ComboWeapon *weapon = builder->weapon;
    int16_t *queue = NULL;
    reach(builder, &weapon->roots[0], &queue);
    reach(builder, &weapon->roots[1], &queue);
    for (int air = 0; air < 2; air++) {
        const ComboBranch **roots = in_reading_order(&weapon->roots[air]);
        for (ptrdiff_t root = 0; root < arrlen(roots); root++) {
            arrfree(queue);
            arrput(queue, roots[root]->to);
            for (ptrdiff_t i = 0; i < arrlen(queue); i++)
                reach(builder, &weapon->states[queue[i]].next, &queue);
        }
        arrfree(roots);
    }
    arrfree(queue);
}

static void add_branches(Builder *builder, const ComboBranches *branches, MoveTreeRow like) {
    const ComboBranch **order = in_reading_order(branches);
    for (ptrdiff_t i = 0; i < arrlen(order); i++) {
        const ComboBranch *branch = order[i];
        const ComboState *target = &builder->weapon->states[branch->to];
        const bool opens = builder->ways_in[branch->to] == branch;
        if (branch->inherited && !opens)
            continue;
        const int32_t index = (int32_t)arrlen(builder->rows);
        MoveTreeRow row = like;
        row.branch = branch;
        row.state = branch->to;
        row.airborne &= branch->input.trigger != TRIGGER_LAND;
        for (int32_t k = 0; !opens && k < target->next.count; k++)
            row.continued_elsewhere |= !target->next.items[k].inherited;
        if (like.parent >= 0)
            builder->rows[like.parent].last_child = index;
        arrput(builder->rows, row);
        like.heading = NULL;
        if (opens)
            add_branches(
                builder, &target->next,
                (MoveTreeRow){.parent = index, .depth = like.depth + 1, .airborne = row.airborne});
    }
    arrfree(order);
}

MoveTreeRow *move_tree_build(const ComboWeapon *weapon) {
    Builder builder = {.weapon = weapon};
    find_ways_in(&builder);
    add_branches(&builder, &weapon->roots[0],
                 (MoveTreeRow){.heading = "On the ground", .parent = -1});
    add_branches(&builder, &weapon->roots[1],
                 (MoveTreeRow){.heading = "In the air", .parent = -1, .airborne = true});
    const char *heading = "Switching to it out of another weapon's attack";
    for (int air = 0; air < 2; air++) {
        if (weapon->switch_attack[air] == COMBO_NONE)
            continue;
        const MoveTreeRow row = {
            .heading = heading, .state = weapon->switch_attack[air], .parent = -1, .airborne = air};
        arrput(builder.rows, row);
        heading = NULL;
    }
    return builder.rows;
}
