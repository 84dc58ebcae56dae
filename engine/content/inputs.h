// The keys of `next` and `roots`: "light", "down+heavy", "236+soul", "light+heavy", "hold+heavy".
#pragma once

#include "engine/combo/tables.h"

enum { INPUT_TEXT_SIZE = 32, INPUT_ERROR_SIZE = 320 };

// False, with the cause in `why`, if `text` is no input.
bool input_parse(const char *text, ComboInput *input, char why[INPUT_ERROR_SIZE]);
void input_format(const ComboInput *input, char text[INPUT_TEXT_SIZE]);
bool input_equal(const ComboInput *a, const ComboInput *b);
