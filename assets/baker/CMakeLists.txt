pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)

# Each folder here but common/ is one program, bake_FOLDER.
file(GLOB common CONFIGURE_DEPENDS common/*.c)
file(GLOB mains CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */main.c)
foreach(main IN LISTS mains)
  get_filename_component(folder "${main}" DIRECTORY)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(bake_${folder} ${sources} ${common})
  target_compile_definitions(bake_${folder} PRIVATE _XOPEN_SOURCE=700)
  target_include_directories(bake_${folder} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(bake_${folder} PRIVATE PkgConfig::CAIRO PkgConfig::CJSON PkgConfig::STB m)
endforeach()

pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
target_link_libraries(bake_sounds PRIVATE PkgConfig::SNDFILE)
