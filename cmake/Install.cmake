# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)

if(CLIPWEAVE_SHARED)
    set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Clipweave)
    install(TARGETS clipweave_shared EXPORT ClipweaveTargets)
    install(DIRECTORY core/include/ TYPE INCLUDE)
    install(EXPORT ClipweaveTargets NAMESPACE Clipweave:: DESTINATION ${package_dir})
    configure_package_config_file(cmake/ClipweaveConfig.cmake.in ClipweaveConfig.cmake
        INSTALL_DESTINATION ${package_dir})
    write_basic_package_version_file(ClipweaveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/ClipweaveConfig.cmake ${PROJECT_BINARY_DIR}/ClipweaveConfigVersion.cmake
        DESTINATION ${package_dir})
endif()

foreach(program IN ITEMS clipweave clipweave-cli)
    if(TARGET ${program})
        install(TARGETS ${program})
        install(FILES packaging/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endforeach()

if(TARGET clipweave)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES ${CLIPWEAVE_TRANSLATIONS} DESTINATION ${data}/clipweave/translations)
    install(FILES packaging/clipweave.desktop DESTINATION ${data}/applications)
    install(FILES packaging/clipweave.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/icons/clipweave.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(manual ${CMAKE_INSTALL_DATADIR}/doc/clipweave)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME clipweave)
set(CPACK_PACKAGE_CONTACT "The Clipweave maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Lays motion clips on tracks, blends, keys and merges them, stages crowd fights,
and exports BVH, glTF and TaleSpire files. With a command line, a Python module and a C++ library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Qt loads its platform plugins at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
if(CLIPWEAVE_PYTHON)
    math(EXPR next_minor "${Python_VERSION_MINOR} + 1")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
        ", python3 (>= 3.${Python_VERSION_MINOR}), python3 (<< 3.${next_minor}), python3-numpy")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-inter, libgl1-mesa-dri, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
include(CPack)
