// `rekka replay --diff`: recordings as tests of the weapon files.
#pragma once

#include "game/cli/cli.h"

// Prints what becomes of each file's combos on the call's weapons. Fails if any comes out
// otherwise.
ExitCode replay_diff(const Call *call);
