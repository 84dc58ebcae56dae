pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_mixer SDL2_ttf)
# SDL2_mixer's flags carry an older _XOPEN_SOURCE from one of its own dependencies.
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS -D_REENTRANT)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)

# Everything but main() is a library, so that tests and benchmarks drive the real screens.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS */*.c)
list(FILTER game_sources EXCLUDE REGEX "/game/main\\.c$")
add_library(rekka_game STATIC ${game_sources})
target_compile_definitions(rekka_game PUBLIC _XOPEN_SOURCE=700 REKKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(rekka_game PUBLIC librekka PkgConfig::SDL PkgConfig::ENET)

add_executable(rekka main.c)
target_link_libraries(rekka PRIVATE rekka_game)

# The interface's font is the system's own copy, which installation takes along with its licence.
find_path(REKKA_FONT_DIR Lato-BlackItalic.ttf REQUIRED DOC "Folder of the Lato font family"
          PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/lato lato lato-fonts TTF truetype)
set(fonts Lato-Regular.ttf Lato-Bold.ttf Lato-BlackItalic.ttf)
list(TRANSFORM fonts PREPEND "${REKKA_FONT_DIR}/" OUTPUT_VARIABLE font_files)
set(REKKA_FONT_FILES ${font_files} PARENT_SCOPE)

# The program finds its data from where it stands, so the build tree gets share/rekka as links.
set(data "${PROJECT_BINARY_DIR}/share/rekka")
file(MAKE_DIRECTORY "${data}/fonts")
foreach(folder combos assets)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${data}/${folder}" SYMBOLIC)
endforeach()
foreach(font IN LISTS fonts)
  file(CREATE_LINK "${REKKA_FONT_DIR}/${font}" "${data}/fonts/${font}" SYMBOLIC)
endforeach()
