# A separate project that uses Clipweave, as an installed package or, given CLIPWEAVE_GIT, from a repository.
cmake_minimum_required(VERSION 3.25)
project(ClipweaveUser LANGUAGES CXX)

if(CLIPWEAVE_GIT)
    include(FetchContent)
    FetchContent_Declare(Clipweave GIT_REPOSITORY ${CLIPWEAVE_GIT} GIT_TAG ${CLIPWEAVE_COMMIT})
    FetchContent_MakeAvailable(Clipweave)
else()
    find_package(Clipweave 1.0 REQUIRED)
endif()

add_executable(walker walker.cpp)
target_link_libraries(walker PRIVATE Clipweave::core)
