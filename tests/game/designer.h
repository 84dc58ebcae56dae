// The editor in the driver's App, on weapon files in the scratch folder's combos/.
#pragma once

#include "game/editor/editor.h"
#include "tests/game/driver.h"

// Laid out as the editor saves it. one > two is a true combo, and one > slow has a gap.
extern const char designer_club[];

// Writes combos/club.json first, unless `text` is NULL. It may be written with ' for ".
App *designer_open(const char *text);
App *designer_open_in(const char *folder, const char *weapon, AppOptions options);

Editor *designer_editor(void);
const char *designer_text(void);

// The club that the fight is playing; fails the test if there is none.
const Weapon *designer_in_play(void);

// Waits for the analysis, and draws.
void designer_settle(void);

// Places in the window: a state's card, its + port, and a frame in the lane with that label.
Point designer_card(const char *state);
Point designer_port(const char *state);
Point designer_lane(const char *label, float frame);

// The left of the value, and the button after it, in the inspector's row with that label.
Point designer_value(const char *label);
Point designer_row_button(const char *label);

void designer_select(const char *state);

// Clicks a field, and types in place of its text.
void designer_enter(Point field, const char *text);
