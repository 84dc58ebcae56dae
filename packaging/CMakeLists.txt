# Everything installed is found relative to the program or the package files, so it can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS rekka_embed EXPORT rekka ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
install(FILES "${PROJECT_SOURCE_DIR}/engine/embed/rekka.h" DESTINATION include)
install(EXPORT rekka NAMESPACE rekka:: FILE rekkaConfig.cmake DESTINATION lib/cmake/rekka)
write_basic_package_version_file(rekkaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(rekka.pc.in rekka.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/rekkaConfigVersion.cmake" DESTINATION lib/cmake/rekka)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/rekka.pc" DESTINATION lib/pkgconfig)

if(NOT REKKA_GAME)
  return()
endif()

# So that a tree in which only the game was built can be installed.
add_dependencies(rekka rekka_embed)
install(TARGETS rekka RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/combos" "${PROJECT_SOURCE_DIR}/assets"
        DESTINATION share/rekka
        # Read-only, so that an edit goes to a copy which an upgrade will not replace.
        FILE_PERMISSIONS OWNER_READ GROUP_READ WORLD_READ
        REGEX "/assets/(baker|poses)$" EXCLUDE)
install(FILES ${REKKA_FONT_FILES} DESTINATION share/rekka/fonts)
find_file(REKKA_FONT_LICENCE NAMES copyright OFL.txt DOC "The Lato font's licence"
          PATHS /usr/share/doc/fonts-lato /usr/share/licenses/lato-fonts
                /usr/share/licenses/ttf-lato "${REKKA_FONT_DIR}" NO_DEFAULT_PATH)
if(REKKA_FONT_LICENCE)
  install(FILES "${REKKA_FONT_LICENCE}" DESTINATION share/rekka/fonts RENAME LICENCE.txt)
else()
  install(CODE "message(FATAL_ERROR \"The font goes with its licence: set REKKA_FONT_LICENCE.\")")
endif()
install(FILES rekka.desktop DESTINATION share/applications)
install(FILES "${PROJECT_SOURCE_DIR}/assets/icon.png" DESTINATION share/icons/hicolor/256x256/apps
        RENAME rekka.png)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
        DESTINATION share/doc/rekka)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/examples"
        DESTINATION share/doc/rekka)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Rekka maintainers")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION
    "Fight a training dummy, tune combos live as text or in a graph editor, replay your input and play online.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcjson-dev, libstb-dev")
include(CPack)
