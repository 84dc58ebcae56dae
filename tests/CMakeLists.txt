pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_compile_definitions(_XOPEN_SOURCE=700 REKKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        REKKA_PROGRAM="${PROJECT_BINARY_DIR}/rekka")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Each FOLDER/test_NAME.c is a cmocka program, the test FOLDER_NAME. The folder's other sources
# are helpers that its tests share, the library FOLDER_support.
function(rekka_test_folder folder)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers)
    add_library(${folder}_support STATIC ${helpers})
    target_link_libraries(${folder}_support PUBLIC ${ARGN} PkgConfig::CMOCKA)
  else()
    add_library(${folder}_support INTERFACE)
    target_link_libraries(${folder}_support INTERFACE ${ARGN} PkgConfig::CMOCKA)
  endif()
  foreach(source IN LISTS tests)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "${folder}_\\1" name "${source}")
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ${folder}_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
  endforeach()
endfunction()

rekka_test_folder(combo rekka_combo)
rekka_test_folder(engine librekka)
if(REKKA_GAME)
  rekka_test_folder(game rekka_game engine_support)
  add_subdirectory(fuzz)
endif()

# A sanitized library does not link into a plain program.
if(REKKA_GAME AND NOT REKKA_SANITIZE)
  add_test(NAME package_installed COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package/installed"
                                          "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  add_test(NAME package_fetched COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package/fetched"
                                        "${PROJECT_SOURCE_DIR}")
endif()

# Built here so that the compiler and the linter see it.
add_executable(embed_example "${PROJECT_SOURCE_DIR}/examples/embed/main.c")
target_link_libraries(embed_example PRIVATE rekka::rekka)

add_executable(soak soak/soak.c)
target_link_libraries(soak PRIVATE engine_support)
add_test(NAME soak COMMAND soak 1000000)
add_executable(verify_recording recordings/verify.c)
target_link_libraries(verify_recording PRIVATE librekka)
