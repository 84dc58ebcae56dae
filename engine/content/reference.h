// The field table in words.
#pragma once

#include "engine/content/fields.h"

enum { REFERENCE_WORDS_SIZE = 160, REFERENCE_HELP_SIZE = 600 };

// What a field comes to when a file leaves it out: "8", "none", "required".
void reference_left_out(const Field *field, char text[REFERENCE_WORDS_SIZE]);

// Its help, with its range and what leaving it out means.
void reference_help(const Field *field, char text[REFERENCE_HELP_SIZE]);

// docs/weapon-reference.md, for free().
char *reference_page(void);
