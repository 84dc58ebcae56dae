// The quick reader of a recording's commonest lines gives what cJSON gives, or declines.
#include <string.h>

#include "engine/content/json.h"
#include "engine/recording/plain_line.h"
#include "tests/engine/masher.h"
#include "tests/engine/weapons.h"

static void whatever_it_reads_is_what_the_full_parser_reads(void **state) {
    (void)state;
    static const char whole[] = "{\"tick\":123456789,\"p1\":\"down heavy\",\"p2\":\"\"}";
    static const char letters[] = "{}[]\":,\\ 019.e-a\t\xC3";
    Masher dice = masher_start(1);
    int read = 0;
    for (int round = 0; round < 50000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int i = 0; i < round % 4; i++)
            text[masher_random(&dice, sizeof whole - 1)] =
                letters[masher_random(&dice, sizeof letters)];
        const size_t size = round % 7 ? sizeof whole - 1 : masher_random(&dice, sizeof whole);
        PlainLine line;
        const cJSON *quick = plain_line_read(&line, text, size);
        cJSON *full = json_parse(text, size, "", 1, NULL);
        assert_true(!quick || (full && cJSON_GetArraySize(full) == cJSON_GetArraySize(quick)));
        for (int i = 0; quick && i < cJSON_GetArraySize(quick); i++) {
            assert_string_equal(line.items[i].string, cJSON_GetArrayItem(full, i)->string);
            assert_true(cJSON_Compare(&line.items[i], cJSON_GetArrayItem(full, i), true));
        }
        read += quick != NULL;
        cJSON_Delete(full);
    }
    assert_true(read > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_it_reads_is_what_the_full_parser_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
