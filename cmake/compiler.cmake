# Scores must round as Go's do, so multiply and add are never fused.
if(MSVC)
    add_compile_options(/fp:precise /utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor)
    # As much as Linux gives, for which the limits on nesting were chosen.
    add_link_options(/STACK:8388608)
else()
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        add_compile_options(-mpopcnt)
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # In kB. Collecting its garbage any earlier costs a tenth of the time, and frees little.
    add_compile_options(--param=ggc-min-heapsize=1000000)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside its own std::string and std::variant (its bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(-Wl,--stack,8388608)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
elseif(APPLE)
    # conda-forge brings its own libc++, so what the system's lacks does not matter.
    add_compile_definitions($<$<BOOL:${NUMASCAPE_BUNDLE}>:_LIBCPP_DISABLE_AVAILABILITY>)
endif()
add_compile_definitions(QT_NO_KEYWORDS NUMASCAPE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})
# The moc of Qt 6.4 cannot parse the <concepts> of libstdc++; its include guard hides it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# The largest sources take 3 GB to compile, so the memory limits the jobs as well as the cores do.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR jobs "${megabytes} / 3000 + 1")
set_property(GLOBAL APPEND PROPERTY JOB_POOLS compilers=${jobs})
set(CMAKE_JOB_POOL_COMPILE compilers)
