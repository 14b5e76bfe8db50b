find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
find_path(STB_INCLUDE_DIR stb/stb_image.h REQUIRED)

if(CLIPWEAVE_SHARED)
    add_library(clipweave_core SHARED)
else()
    add_library(clipweave_core STATIC)
endif()
add_library(Clipweave::core ALIAS clipweave_core)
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
target_include_directories(clipweave_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(clipweave_core SYSTEM PRIVATE ${TINYGLTF_INCLUDE_DIR} ${STB_INCLUDE_DIR} ${SNDFILE_INCLUDE_DIR})
target_link_libraries(clipweave_core PRIVATE
    ${STB_LIBRARY} ${TINYGLTF_LIBRARY} ${SNDFILE_LIBRARY} ICU::i18n ICU::uc Boost::filesystem
    Eigen3::Eigen nlohmann_json::nlohmann_json hwy::hwy TBB::tbb Threads::Threads)
target_precompile_headers(clipweave_core PRIVATE ${CLIPWEAVE_STD_HEADERS})
set_target_properties(clipweave_core PROPERTIES
    OUTPUT_NAME clipweave EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
