#include "engine/net/gate.h"

#include <string.h>

#include "engine/content/names.h"

static bool is_code(const char *typed, const char *code) {
    char plain[NET_TEXT_SIZE] = "";
    for (char *end = plain; *typed; typed++)
        if (*typed != ' ' && *typed != '-')
            *end++ = *typed;
    return name_equal(plain, code);
}

Ending gate_judge(Gate *gate, const Hello *hello, uint32_t address, int64_t clock) {
    if (hello->protocol != NET_PROTOCOL || strcmp(hello->release, gate->release) != 0)
        return ENDING_VERSION;
    if (!gate->code[0])
        return ENDING_NONE;
    if (!hello->code[0])
        return ENDING_CODE_NEEDED;
    int64_t *forgiven_at = &gate->forgiven_at[(address * 0x9E3779B1U >> 24) % GATE_ALLOWANCES];
    if (*forgiven_at - clock > (GATE_FREE_GUESSES - 1) * GATE_GUESS_TICKS)
        return ENDING_GUESSING; // even for the right code, or the answer would tell
    if (is_code(hello->code, gate->code))
        return ENDING_NONE;
    *forgiven_at = (*forgiven_at > clock ? *forgiven_at : clock) + GATE_GUESS_TICKS;
    return ENDING_CODE_WRONG;
}

void gate_make_code(const uint8_t random[NET_CODE_LENGTH], char code[NET_TEXT_SIZE]) {
    static const char alphabet[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"; // 32, so none is likelier
    for (int i = 0; i < NET_CODE_LENGTH; i++)
        code[i] = alphabet[random[i] % (sizeof alphabet - 1)];
    code[NET_CODE_LENGTH] = '\0';
}
