# The combo controller is a target of its own so that its tests can link it with libc alone.
file(GLOB combo_sources CONFIGURE_DEPENDS combo/*.c)
add_library(rekka_combo OBJECT ${combo_sources})
target_include_directories(rekka_combo PUBLIC "${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM engine_sources ${combo_sources})
add_library(librekka STATIC ${engine_sources} $<TARGET_OBJECTS:rekka_combo>)
set_target_properties(librekka PROPERTIES OUTPUT_NAME rekka)
target_include_directories(librekka PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(librekka PUBLIC PkgConfig::CJSON PkgConfig::STB m)
