# The combo controller is a target of its own so that its tests can link it with libc alone.
file(GLOB combo_sources CONFIGURE_DEPENDS combo/*.c)
add_library(rekka_combo OBJECT EXCLUDE_FROM_ALL ${combo_sources})
target_include_directories(rekka_combo PUBLIC "${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.c)
add_library(librekka STATIC ${engine_sources})
# The code of one tick is compiled as one unit, so that it inlines without link-time optimisation.
file(GLOB tick_sources CONFIGURE_DEPENDS combo/*.c sim/*.c)
set_source_files_properties(${tick_sources} PROPERTIES UNITY_GROUP tick)
set_target_properties(librekka PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_target_properties(librekka PROPERTIES OUTPUT_NAME rekka)
target_include_directories(librekka PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(librekka PUBLIC PkgConfig::CJSON PkgConfig::STB m)
# The engine may end up inside another game's shared object.
set_target_properties(librekka PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# rekka::rekka is what other programs link: the part of the engine that rekka.h needs, as one object
# in which only the rekka_ names are global. Its inner names cannot then clash with theirs.
set(sealed "${CMAKE_CURRENT_BINARY_DIR}/embed/rekka.o")
configure_file(embed/rekka.h embed/include/rekka.h COPYONLY)
add_custom_command(
  OUTPUT "${sealed}"
  COMMAND "${CMAKE_LINKER}" -r -u rekka_tick $<TARGET_FILE:librekka> -o "${sealed}"
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=rekka_*" "${sealed}"
  DEPENDS librekka
  VERBATIM)
add_library(rekka_embed STATIC "${sealed}")
add_library(rekka::rekka ALIAS rekka_embed)
set_target_properties(rekka_embed PROPERTIES OUTPUT_NAME rekka EXPORT_NAME rekka LINKER_LANGUAGE C
                      ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/embed")
target_include_directories(rekka_embed INTERFACE
                           "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/embed/include>")
target_link_libraries(rekka_embed INTERFACE ${CJSON_LIBRARIES} ${STB_LIBRARIES} m)
