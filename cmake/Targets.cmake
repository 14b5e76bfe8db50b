# What every target of the project has in common.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
    # The hot loops are vectorised by hand, so -O3 would only lengthen the build.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
# For code that spends its time in the core or in Qt: it compiles in two thirds of the time.
set(CLIPWEAVE_LIGHT_OPTIMISATION $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O1>)

if(CLIPWEAVE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CLIPWEAVE_SANITIZE)
    add_compile_options(-fsanitize=${CLIPWEAVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CLIPWEAVE_SANITIZE})
endif()

set(CLIPWEAVE_STD_HEADERS
    <algorithm> <array> <atomic> <charconv> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>)

function(clipweave_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE CLIPWEAVE_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
        target_compile_definitions(${target} PRIVATE NOMINMAX)
    else()
        # No contraction: whether a*b+c is fused must not depend on where the compiler inlined it.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    endif()
    if(MINGW)
        # There g++ spills AVX registers to a stack that it cannot align for them (GCC bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj,-muse-unaligned-vector-move)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # When it optimises, g++ 12 raises these inside the standard library on correct code (GCC bugs 105329, 80635).
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-maybe-uninitialized)
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${CLIPWEAVE_WERROR})
endfunction()

# Adds the sources that match the patterns, in all folders below, with one unity group for each folder.
function(clipweave_add_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${arg_UNPARSED_ARGUMENTS})
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
    endif()
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # Without this, moc does not notice a header that the glob has newly found.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CLIPWEAVE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
