cmake_minimum_required(VERSION 3.18)
project(rekka VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A 2D fighting game and combo design tool")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(REKKA_GAME "Build the game, which needs SDL2" ${top_level})
option(REKKA_TESTS "Build the tests and benchmarks, which need cmocka" OFF)
option(REKKA_BAKER "Build the art and sound baker, which needs cairo" OFF)
option(REKKA_STRICT "Treat compiler warnings as errors" OFF)
option(REKKA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REKKA_FUZZ "Instrument for libFuzzer and build its targets, which needs clang" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wold-style-definition
                    # Clang raises this one inside stb_ds's macros.
                    $<$<C_COMPILER_ID:GNU>:-Wcast-qual>
                    -Wwrite-strings -Wformat=2 -Wundef -Wvla
                    # Cutting a long name short to fit a message is what snprintf is used for.
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
if(REKKA_STRICT)
  add_compile_options(-Werror)
endif()
if(REKKA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(REKKA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)

add_subdirectory(engine)
if(REKKA_GAME)
  add_subdirectory(game)
endif()
if(top_level)
  add_subdirectory(packaging)
endif()
if(REKKA_BAKER)
  add_subdirectory(assets/baker)
endif()
if(REKKA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(REKKA_GAME)
    add_subdirectory(bench)
  endif()
endif()
