find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
find_package(draco REQUIRED CONFIG)
find_package(meshoptimizer REQUIRED CONFIG)
find_package(PNG 1.6 REQUIRED)
find_package(libjpeg-turbo REQUIRED CONFIG)
find_library(WEBP_LIBRARY webp REQUIRED)
find_path(WEBP_INCLUDE_DIR webp/decode.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)

# All of the core, for our own programs and tests.
add_library(clipweave_core STATIC)
clipweave_configure(clipweave_core)
clipweave_add_sources(clipweave_core *.cpp)

# Each file in ops/table declares its operations in a namespace of its own name.
file(GLOB table_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ops/table ops/table/*.cpp)
list(TRANSFORM table_files REPLACE "(.*)\\.cpp" "FILE(\\1)")
list(JOIN table_files " " table_files)
configure_file(ops/declare_all.cpp.in declare_all.cpp @ONLY)
target_sources(clipweave_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/declare_all.cpp)

# Highway includes this file once for each instruction set, so it has to stand alone.
set_source_files_properties(pose/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
# Boost.Process is slow to compile, and this way an edit elsewhere in its folder does not pay for it.
set_source_files_properties(system/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_features(clipweave_core PUBLIC cxx_std_20)
target_include_directories(clipweave_core PUBLIC include)
target_include_directories(clipweave_core SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR} ${WEBP_INCLUDE_DIR})
target_link_libraries(clipweave_core PRIVATE
    ${SNDFILE_LIBRARY} ICU::i18n ICU::uc Boost::filesystem
    draco::draco meshoptimizer::meshoptimizer PNG::PNG libjpeg-turbo::turbojpeg ${WEBP_LIBRARY}
    Eigen3::Eigen nlohmann_json::nlohmann_json hwy::hwy TBB::tbb Threads::Threads ZLIB::ZLIB)
target_precompile_headers(clipweave_core PRIVATE ${CLIPWEAVE_STD_HEADERS})
if(WIN32)
    target_link_libraries(clipweave_core PRIVATE ws2_32) # Boost.Process includes Asio.
endif()
set_target_properties(clipweave_core PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT CLIPWEAVE_SHARED)
    add_library(Clipweave::core ALIAS clipweave_core)
    return()
endif()

# What other programs link: the player, and as much of the core as that needs.
add_library(clipweave_shared SHARED "$<FILTER:$<TARGET_OBJECTS:clipweave_core>,INCLUDE,player[^/]*$>")
add_library(Clipweave::core ALIAS clipweave_shared)
target_link_libraries(clipweave_shared PRIVATE clipweave_core)
target_compile_features(clipweave_shared PUBLIC cxx_std_20)
target_include_directories(clipweave_shared
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(clipweave_shared PROPERTIES
    OUTPUT_NAME clipweave EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(UNIX AND NOT APPLE)
    target_link_options(clipweave_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(clipweave_shared PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
