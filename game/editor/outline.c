#include "game/editor/outline.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "engine/content/ds.h"
#include "engine/content/fields.h"
#include "engine/content/names.h"
#include "game/editor/timing.h"

const char *const entry_keys[ENTRY_KINDS] = {"ground", "air", "switch", "air_switch"};

typedef struct {
    Outline *outline;
    int32_t from; // a card, or an EntryKind
} Reading;

int32_t outline_card_count(const Outline *outline) {
    return (int32_t)arrlen(outline->cards);
}

int32_t outline_find(const Outline *outline, const char *state) {
    const uint32_t hash = state ? name_hash(state) : 0;
    for (int32_t i = 0, count = outline_card_count(outline); state && i < count; i++) {
        const Card *card = &outline->cards[i];
        if (card->hash == hash && !card->is_defaults && name_equal(card->name, state))
            return i;
    }
    return NO_CARD;
}

static Card card_of_state(Node *node) {
    const Slot state = slot_of_entry(node);
    const Timing timing = timing_of(&state);
    Card card = {.node = node,
                 .name = node->key,
                 .clip = node_text(slot_get(&state, "clip")),
                 .hash = name_hash(node->key),
                 .frames = timing.scale.frames,
                 .startup = timing.hits[0].from,
                 .hit_count = timing.hit_count};
    for (int32_t i = 0; i < timing.hit_count; i++) {
        const Slot hit = slot_hit(&state, i);
        card.damage += node_int(slot_get(&hit, "damage"), 0, MAX_DAMAGE, 0);
    }
    return card;
}

ComboCondition branch_condition(const Slot *branch) {
    const char *on = node_text(slot_get(branch, "on"));
    const int condition = on ? name_find(condition_names, on) : 0;
    return condition > 0 ? (ComboCondition)condition : ON_ALWAYS;
}

static void add_link(void *context, const Slot *branch, const char *input, int32_t place) {
    const Reading *reading = context;
    const char *target = node_text(slot_get(branch, "to"));
    Card *card = &reading->outline->cards[reading->from];
    if (!target || card->link_count == MAX_BRANCHES)
        return;
    const Link link = {.from = reading->from,
                       .to = outline_find(reading->outline, target),
                       .input = input,
                       .target = target,
                       .place = place,
                       .on = branch_condition(branch),
                       .off = node_bool(slot_get(branch, "off"), false),
                       .own_window = slot_get(branch, "window") != NULL};
    arrput(reading->outline->links, link);
    card->link_count++;
}

static void add_entry(void *context, const Slot *branch, const char *input, int32_t place) {
    const Reading *reading = context;
    const Node *target = input ? slot_get(branch, "to") : slot_value(branch);
    const int32_t card = outline_find(reading->outline, node_text(target));
    if (card == NO_CARD)
        return;
    arrput(reading->outline->entries, ((Entry){(EntryKind)reading->from, card, input, place}));
    reading->outline->cards[card].entry_count++;
}

static void read_entries(Outline *outline, Node *root) {
    const Slot top = slot_root(root);
    const Slot roots = slot_key(&top, "roots");
    for (int32_t kind = 0; kind < ENTRY_KINDS; kind++) {
        const Slot slot = slot_key(&roots, entry_keys[kind]);
        Reading reading = {outline, kind};
        if (kind < ENTRY_SWITCH)
            slot_each_branch(&slot, add_entry, &reading);
        else
            add_entry(&reading, &slot, NULL, NOT_LISTED);
    }
}

void outline_read(Outline *outline, Node *root) {
    outline_free(outline);
    NODE_EACH (node, node_get(root, "states")) {
        // One more than a weapon may have, so that the one too many can be deleted.
        if (node->key && !node_is_note(node) && arrlen(outline->cards) <= MAX_STATES)
            arrput(outline->cards, card_of_state(node));
    }
    Node *defaults = node_get(root, "defaults");
    if (node_first(node_get(defaults, "next")))
        arrput(outline->cards, ((Card){.node = defaults, .name = "", .is_defaults = true}));
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        const Slot state = slot_of_entry(outline->cards[i].node);
        Slot next = slot_next(&state);
        next.levels[next.depth].model = NULL;
        outline->cards[i].first_link = (int32_t)arrlen(outline->links);
        slot_each_branch(&next, add_link, &(Reading){outline, i});
    }
    read_entries(outline, root);
}

void outline_free(Outline *outline) {
    arrfree(outline->cards);
    arrfree(outline->links);
    arrfree(outline->entries);
}

int32_t outline_card_at_path(const Outline *outline, const char *path) {
    static const char prefix[] = "states.";
    const bool in_state = strncasecmp(path, prefix, strlen(prefix)) == 0;
    int32_t best = NO_CARD;
    for (int32_t i = 0; i < outline_card_count(outline); i++) {
        const Card *card = &outline->cards[i];
        const bool within = card->is_defaults
                                ? json_path_within(path, "defaults.next")
                                : in_state && json_path_within(path + strlen(prefix), card->name);
        // A name may itself hold a dot.
        if (within && (best == NO_CARD || strlen(card->name) > strlen(outline->cards[best].name)))
            best = i;
    }
    for (ptrdiff_t i = 0; !in_state && i < arrlen(outline->entries); i++) {
        const Entry *entry = &outline->entries[i];
        char root[JSON_PATH_SIZE];
        snprintf(root, sizeof root, "roots.%s%s%s", entry_keys[entry->kind],
                 entry->input ? "." : "", entry->input ? entry->input : "");
        if (json_path_within(path, root))
            return entry->card;
    }
    return best;
}
