#include "game/editor/templates.h"

#define COMMON                                                                                     \
    "\"$schema\": \"../assets/weapon.schema.json\", \"order\": 10, \"damage\": {\"scaling\": "     \
    "[100, 100, 80, 60, 40], \"stun_scaling\": [100, 100, 100, 90, 70, 50]}, "

#define TWO_ACTIONS                                                                                \
    "\"actions\": {\"strike\": {\"damage\": 40, \"hitstun\": 22, \"hitstop\": 8, \"active\": 3, "  \
    "\"box\": [20, 60, 170, 120], \"push\": 20, \"sound\": \"plain_hit\", \"block_sound\": "       \
    "\"plain_block\"}, \"finisher\": {\"damage\": 90, \"hitstun\": 28, \"hitstop\": 12, "          \
    "\"active\": 3, \"box\": [20, 20, 190, 180], \"launch\": [480, 620], \"sound\": "              \
    "\"plain_hit_heavy\", \"block_sound\": \"plain_block\"}}, "                                    \
    "\"defaults\": {\"action\": \"strike\", \"cancel\": [\"hit+2\", \"end\"], \"sound\": "         \
    "\"plain_swing\"}, "

static const char one_attack[] =
    "{" COMMON "\"actions\": {\"strike\": {\"damage\": 40, \"hitstun\": 22, \"hitstop\": 8, "
    "\"active\": 3, \"box\": [20, 60, 170, 120], \"push\": 20, \"sound\": "
    "\"plain_hit\", \"block_sound\": \"plain_block\"}}, "
    "\"defaults\": {\"action\": \"strike\", \"cancel\": [\"hit+2\", \"end\"], \"sound\": "
    "\"plain_swing\"}, "
    "\"roots\": {\"ground\": {\"light\": \"opener\"}}, "
    "\"states\": {"
    "\"opener\": {\"clip\": \"attack\", \"frames\": 22, \"hits\": [6]}}}";

static const char string[] =
    "{" COMMON TWO_ACTIONS
    "\"roots\": {\"ground\": {\"light\": \"first\", \"heavy\": \"finish\"}, \"switch\": "
    "\"second\"}, "
    "\"states\": {"
    "\"first\": {\"clip\": \"attack\", \"frames\": 22, \"hits\": [6], \"next\": {\"light\": "
    "\"second\"}}, "
    "\"second\": {\"clip\": \"attack_low\", \"frames\": 26, \"hits\": [8], \"next\": {\"heavy\": "
    "\"finish\"}}, "
    "\"finish\": {\"clip\": \"attack_heavy\", \"frames\": 40, \"hits\": [14], \"action\": "
    "\"finisher\", \"cancel\": []}}}";

static const char charge[] =
    "{" COMMON TWO_ACTIONS "\"roots\": {\"ground\": {\"light\": \"jab\", \"heavy\": \"wind_up\"}}, "
    "\"states\": {"
    "\"jab\": {\"clip\": \"attack\", \"frames\": 22, \"hits\": [6]}, "
    "\"wind_up\": {\"clip\": \"block\", \"frames\": 36, \"cancel\": [6, \"end\"], \"next\": "
    "{\"release+heavy\": \"early\", \"auto\": {\"to\": \"charged\", \"window\": [\"end\", "
    "\"end\"]}}}, "
    "\"early\": {\"clip\": \"attack\", \"frames\": 28, \"hits\": [8]}, "
    "\"charged\": {\"clip\": \"attack_heavy\", \"frames\": 40, \"hits\": [10], \"action\": "
    "\"finisher\"}}}";

const char *const template_names[TEMPLATE_COUNT] = {"One attack", "A three-hit string",
                                                    "A charged attack"};

const char *template_text(int index) {
    static const char *const texts[TEMPLATE_COUNT] = {one_attack, string, charge};
    return texts[index];
}
