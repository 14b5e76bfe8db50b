# Finds the Python that the module is for: the system's, whatever comes first on the PATH, unless another is named.
if(NOT Python_EXECUTABLE AND NOT Python_ROOT_DIR AND LINUX AND EXISTS /usr/bin/python3)
    set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
set(PYBIND11_NOPYTHON ON)
find_package(pybind11 2.10 REQUIRED CONFIG)
