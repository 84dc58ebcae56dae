# The benchmarks drive the game with the tests' helpers.
file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(rekka_bench ${bench_sources})
target_compile_definitions(rekka_bench PRIVATE REKKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               REKKA_PROGRAM="${PROJECT_BINARY_DIR}/rekka")
target_link_libraries(rekka_bench PRIVATE game_support engine_support rekka_game)
add_dependencies(rekka_bench rekka)
