cmake_minimum_required(VERSION 3.18)
project(embed_example C)

# With -DREKKA_GIT=URL it fetches and builds the library; otherwise it finds an installed one.
if(REKKA_GIT)
  include(FetchContent)
  FetchContent_Declare(rekka GIT_REPOSITORY "${REKKA_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(rekka)
else()
  find_package(rekka REQUIRED)
endif()

add_executable(embed_example main.c)
target_link_libraries(embed_example PRIVATE rekka::rekka)
