pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_mixer SDL2_ttf)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)

# Everything but main() is a library, so that tests and benchmarks drive the real screens.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS */*.c)
list(FILTER game_sources EXCLUDE REGEX "/game/main\\.c$")
add_library(rekka_game STATIC ${game_sources})
target_compile_definitions(rekka_game PUBLIC _XOPEN_SOURCE=700 REKKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(rekka_game PUBLIC librekka PkgConfig::SDL PkgConfig::ENET)

add_executable(rekka main.c)
target_link_libraries(rekka PRIVATE rekka_game)
