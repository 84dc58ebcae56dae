// What a new weapon starts from.
#pragma once

enum { TEMPLATE_COUNT = 3 };

extern const char *const template_names[TEMPLATE_COUNT];

// JSON that loads without a warning on the shipped assets.
const char *template_text(int index);
