add_library(clipweave_widgets STATIC)
clipweave_configure(clipweave_widgets)
target_compile_options(clipweave_widgets PRIVATE ${CLIPWEAVE_LIGHT_OPTIMISATION})
clipweave_add_sources(clipweave_widgets *.cpp *.h)
set_target_properties(clipweave_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(clipweave_widgets PUBLIC
    clipweave_core Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg Qt6::Concurrent Qt6::Multimedia)
target_precompile_headers(clipweave_widgets PRIVATE ${CLIPWEAVE_STD_HEADERS} <QtWidgets>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
if(resources)
    qt_add_resources(clipweave_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()
