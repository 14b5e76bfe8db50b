# GNU ar and ld take minutes over the core's many sections, so the preset has LLVM's. Debian's MinGW g++ ignores
# -fuse-ld, so Clang drives the link, with g++'s own runtime.
list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE runtime)
list(JOIN runtime " " runtime)
string(REPLACE "<CMAKE_CXX_COMPILER> <FLAGS>" "clang++-19 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread ${runtime}"
    CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
