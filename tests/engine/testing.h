// cmocka, after the headers that it needs first, and what every test adds to it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// A test function, which has no use for cmocka's state.
#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                         \
        }                                                                                          \
    } while (0)
