# shellcheck shell=bash
# Shared by the scripts in this folder: packages, and the build in build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

uses_conda=${CLIPWEAVE_CONDA:-}
if [[ $OSTYPE == linux* ]] && ! command -v apt-get >/dev/null && [[ -n $(type -P micromamba mamba conda) ]]; then
    uses_conda=1
fi
build_folder=$root/build${uses_conda:+/conda}

build_packages=(
    g++ cmake ninja-build ccache qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-multimedia-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libgl-dev libgl1-mesa-dri libeigen3-dev
    nlohmann-json3-dev libhwy-dev libtbb-dev libcli11-dev libicu-dev libsndfile1-dev
    libboost-dev libboost-filesystem-dev fonts-inter zlib1g-dev
    libpng-dev libjpeg-dev libturbojpeg0-dev libwebp-dev libdraco-dev libmeshoptimizer-dev
    python3-dev python3-numpy pybind11-dev
)
# shellcheck disable=SC2034 # read by the scripts that source this one
test_packages=(
    librapidcheck-dev libbenchmark-dev libassimp-dev assimp-testmodels xvfb xauth ffmpeg git dpkg-dev file locales
    python3-pytest mypy
)
# Where .ci/run puts the readers from npm, and where the tests look for them.
npm_folder=$root/build/npm
export NODE_PATH=$npm_folder/node_modules${NODE_PATH:+:$NODE_PATH}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. If the build fails, install micromamba, or what matches: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 options=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        command -v ninja >/dev/null && options+=(-G Ninja)
        command -v ccache >/dev/null && options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    elif (($# == 0)) && [[ -f $folder/build.ninja ]]; then
        return
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "${options[@]}" "$@" >&2
}

# shellcheck disable=SC2034 # read by the scripts that source this one
test_log=$build_folder/Testing/Temporary/LastTest.log

cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# build FOLDER TARGET...
build() {
    local folder=$1
    shift
    # Without this, ccache gives up on every file that uses a precompiled header.
    CCACHE_SLOPPINESS=pch_defines,time_macros cmake --build "$folder" --parallel "$cores" --target "$@" >&2
}

conda_tool() {
    type -P micromamba || type -P mamba || type -P conda || {
        echo "This needs micromamba, mamba or conda on the PATH." >&2
        return 1
    }
}

# Makes the environment of environment.yml, if it is missing or out of date, and enters it.
enter_conda() {
    local folder=$root/build/conda-env tool
    if ! cmp -s "$root/environment.yml" "$folder/environment.yml"; then
        tool=$(conda_tool)
        echo "Installing the packages of environment.yml in $folder" >&2
        rm -rf "$folder" "$root/build/conda"
        "$tool" env create --quiet --yes --prefix "$folder" --file "$root/environment.yml" >&2
        cp "$root/environment.yml" "$folder"
    fi
    export CONDA_PREFIX=$folder PATH=$folder/bin:$PATH
}

# prepare PACKAGES_OF_DEBIAN...: what a build in $build_folder needs, from apt or else from conda-forge.
prepare() {
    if [[ -z $uses_conda ]]; then
        install_packages "$@"
        return
    fi
    enter_conda
    [[ -f $build_folder/build.ninja ]] || cmake -S "$root" --preset conda --log-level=WARNING -DCLIPWEAVE_TESTS=OFF >&2
}

build_programs() {
    prepare "${build_packages[@]}"
    configure "$build_folder"
    build "$build_folder" programs
}
