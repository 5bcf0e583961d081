# For a library that comes without a CMake package on some system.
function(numascape_find_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${name} lib${name} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

find_package(Threads REQUIRED)
find_package(FastFloat REQUIRED)
find_package(simdjson REQUIRED)
find_package(re2 CONFIG QUIET)
if(NOT re2_FOUND)
    numascape_find_library(re2 re2/re2.h)
endif()

if(NUMASCAPE_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts Concurrent Network LinguistTools)
    find_package(LibArchive REQUIRED)
    numascape_find_library(hwloc hwloc.h)
    numascape_find_library(yaml yaml.h)
endif()
