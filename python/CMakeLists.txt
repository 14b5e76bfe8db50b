# The package is put together in python/ of the build folder, so that folder is a PYTHONPATH.
set(package ${PROJECT_BINARY_DIR}/python/clipweave)

Python_add_library(clipweave_native MODULE WITH_SOABI)
clipweave_configure(clipweave_native)
clipweave_add_sources(clipweave_native native/*.cpp)
target_compile_options(clipweave_native PRIVATE ${CLIPWEAVE_LIGHT_OPTIMISATION})
target_link_libraries(clipweave_native PRIVATE clipweave_core pybind11::headers)
set_target_properties(clipweave_native PROPERTIES
    OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY $<1:${package}> CXX_VISIBILITY_PRESET hidden)
if(LINUX)
    # A host may have other builds of our libraries, and of the core itself.
    target_link_options(clipweave_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

file(GLOB sources CONFIGURE_DEPENDS clipweave/*.py clipweave/*.pyi clipweave/py.typed)
add_custom_command(OUTPUT ${package}/_operations.pyi
    COMMAND ${CMAKE_COMMAND} -E copy ${sources} ${package}
    COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_stubs.py ${package}
    DEPENDS clipweave_native write_stubs.py ${sources} VERBATIM)
add_custom_target(python_module ALL DEPENDS ${package}/_operations.pyi)
add_dependencies(programs python_module)

if(SKBUILD)
    set(destination clipweave)
elseif(CLIPWEAVE_INSTALL)
    # Debian's Python looks in dist-packages of its own two prefixes. The prefix may be given as late as the install.
    set(versioned lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR})
    install(CODE "set(python_packages ${versioned}/site-packages)")
    if(Python_SITEARCH MATCHES "dist-packages$")
        install(CODE "
            if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
                set(python_packages lib/python3/dist-packages)
            elseif(CMAKE_INSTALL_PREFIX MATCHES \"/usr/local$\")
                set(python_packages ${versioned}/dist-packages)
            endif()")
    endif()
    set(destination "\${python_packages}/clipweave")
else()
    return()
endif()
install(TARGETS clipweave_native DESTINATION ${destination})
install(FILES ${sources} ${package}/_operations.pyi DESTINATION ${destination})
