# All that it takes to build, test and bundle Clipweave on Linux, with no root. See docs/installing.md.
name: clipweave
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - clangxx
  - cmake >=3.25
  - ninja
  - ccache
  - patchelf
  # The editor
  - qt6-main
  - qt6-multimedia
  - libgl-devel
  # The core and the command line
  - cli11
  - draco
  - eigen
  - icu
  - libboost-devel
  - libhwy
  - libjpeg-turbo
  - libpng
  - libsndfile
  - libwebp-base
  - meshoptimizer
  - nlohmann_json
  - tbb-devel
  - zlib
  # Python
  - python >=3.10
  - numpy
  - pip
  - pybind11
  - scikit-build-core
  # Tests
  - assimp
  - benchmark
  - mypy
  - pytest
  - rapidcheck
