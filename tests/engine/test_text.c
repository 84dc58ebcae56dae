#include "engine/content/text.h"
#include "tests/engine/testing.h"

TEST(a_full_message_ends_on_a_whole_character) {
    char text[8] = "jab";
    text_append(text, sizeof text, " %s", "→");
    assert_string_equal(text, "jab →");
    text_append(text, sizeof text, "more");
    assert_string_equal(text, "jab →");

    char shorter[7] = "jab";
    text_append(shorter, sizeof shorter, " %s", "→");
    assert_string_equal(shorter, "jab ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_message_ends_on_a_whole_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
