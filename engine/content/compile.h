// Inside the loader: from a weapon as written to the tables that play, and the warnings on those.
#pragma once

#include "engine/content/reader.h"

// Inherits, applies rates and works out windows. It goes on past errors, to report them all.
void compile_weapon(Reader *reader, const WeaponDef *def, Weapon *weapon);

void lint_weapon(Reader *reader, const WeaponDef *def, const Weapon *weapon);
