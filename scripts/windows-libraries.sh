# shellcheck shell=bash
# shellcheck disable=SC2154 # root and cores come from common.sh
# The libraries that scripts/windows links, in build/windows-libraries. Each is made once.

libraries=$root/build/windows-libraries
export CLIPWEAVE_WINDOWS_PREFIX=$libraries/conda/Library
prefix=$CLIPWEAVE_WINDOWS_PREFIX

# once FUNCTION [ARGUMENT...]
once() {
    local stamp=$libraries/${2:-$1}.done
    if [[ ! -f $stamp ]]; then
        "$@"
        touch "$stamp"
    fi
}

# conda-forge builds for Microsoft's compiler, so only its libraries with a C interface can be linked.
c_libraries() {
    "$(conda_tool)" create -q -y -p "$libraries/conda" --platform win-64 --override-channels -c conda-forge \
        icu libjpeg-turbo libpng libwebp-base pcre2 zlib
}

# These are the same on every system.
header_libraries() {
    mkdir -p "$prefix"/share/cmake
    ln -sfn /usr/include/{boost,CLI,eigen3,nlohmann} "$prefix/include"
    cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
    cp -r /usr/share/eigen3 "$prefix/share"
}

# apt-get, on the source packages of the system's own mirrors, with lists of its own.
apt_source() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$libraries/apt/parts" \
        -o Dir::State::Lists="$libraries/apt/lists" -o Dir::Cache="$libraries/apt" "$@"
}

source_lists() {
    mkdir -p "$libraries"/apt/{parts,lists/partial}
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u \
        >"$libraries/apt/parts/debian.list"
    apt_source update
}

# unpack SOURCE_PACKAGE, into $libraries/source/SOURCE_PACKAGE
unpack() {
    local folder=$libraries/source
    [[ ! -d $folder/$1 ]] || return 0
    mkdir -p "$folder"
    (cd "$folder" && apt_source source --download-only "$1" && dpkg-source -q --no-check -x "$1"_*.dsc "$1")
}

# library SOURCE_PACKAGE [CMAKE_OPTION...]
library() {
    local name=$1
    shift
    unpack "$name"
    cmake -S "$libraries/source/$name" -B "$libraries/build/$name" -G Ninja --log-level=WARNING -Wno-dev \
        --toolchain "$root/cmake/MinGW.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF "$@"
    build "$libraries/build/$name" install
}

# Boost 1.74 has no CMake build, and this is the one part of it that is not all in headers.
boost_filesystem() {
    local folder=$libraries/build/boost
    unpack boost1.74
    mkdir -p "$folder"
    (cd "$folder" && x86_64-w64-mingw32-g++-posix -O1 -w -c -I "$prefix/include" -DBOOST_FILESYSTEM_STATIC_LINK \
        -DBOOST_FILESYSTEM_HAS_WINCRYPT "$libraries"/source/boost1.74/libs/filesystem/src/*.cpp)
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libboost_filesystem.a" "$folder"/*.o
    mkdir -p "$prefix/lib/cmake/Boost"
    cat >"$prefix/lib/cmake/Boost/BoostConfig.cmake" <<END
add_library(Boost::filesystem STATIC IMPORTED)
set_target_properties(Boost::filesystem PROPERTIES IMPORTED_LOCATION "$prefix/lib/libboost_filesystem.a")
END
    echo 'set(PACKAGE_VERSION_COMPATIBLE ON)' >"$prefix/lib/cmake/Boost/BoostConfigVersion.cmake"
}

program_libraries() {
    mkdir -p "$libraries"
    once c_libraries
    once header_libraries
    once source_lists
    once boost_filesystem
    once library highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    ln -sfn /usr/include/hwy/contrib "$prefix/include/hwy" # We use only headers of it, and the rest is slow to build.
    once library meshoptimizer
    once library libsndfile -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_{EXTERNAL_LIBS,MPEG,CPACK}=OFF
    once library onetbb -DTBB_{TEST,STRICT}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
    once library draco -DCMAKE_UNITY_BUILD=ON
}

# Of Qt, the tests need Core and Test alone. Its tools, such as moc, are the system's.
test_libraries() {
    once library qt6-base -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_HOST_PATH=/usr \
        -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake \
        -DFEATURE_{gui,widgets,network,sql,xml,dbus,concurrent,icu,itemmodel,animation,mimetype}=OFF
}
