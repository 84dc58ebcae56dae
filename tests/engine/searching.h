// Route searches for tests. Each releases its content, and replays all that it found.
#pragma once

#include "engine/analysis/search.h"
#include "tests/engine/weapons.h"

#define WEAPON(top, states)                                                                        \
    "{" top " 'actions': {'a': {'damage': 10, 'hitstun': 12, 'blockstun': 3, 'hitstop': 3,"        \
    " 'box': [0, 0, 200, 250]}}, 'defaults': {'action': 'a', 'frames': 30, 'hits': [5]},"          \
    " 'states': {" states "}}"
#define OPENS(state) "'roots': {'ground': {'light': '" state "'}},"
#define SELF_CANCEL "'jab': {'cancel': [8, 9], 'next': {'light': 'jab'}"

Findings *search_with(Content *content, SearchOptions options);

// The default search, which has to be complete.
Findings *search(Content *content);

// The loops of that kind, each followed by "|". Frees the findings.
void assert_loops(Findings *findings, FindingKind kind, const char *expected);
