// One pose, drawn and trimmed.
#pragma once

#include "assets/baker/common/atlas.h"
#include "assets/baker/sprites/script.h"

// `clip` names the pose in the message if the picture is empty or outgrows the canvas.
AtlasCel cel_draw(const Pose *pose, Gear gear, const char *clip);
