// Sparks, dust and the like: flip-books packed into one sheet.
#pragma once

void bake_effects(void);
