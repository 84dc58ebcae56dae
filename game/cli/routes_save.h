// The recordings that `rekka routes --save` writes.
#pragma once

#include "engine/analysis/findings.h"
#include "game/platform/paths.h"

// Writes each finding to `folder`, and its path to `paths`. A file is replaced only if it is an
// earlier output; where anything else has the name, the next free one is taken. False after a
// message.
bool routes_save(const Findings *findings, const char *folder, Path *paths);
