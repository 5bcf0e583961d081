cmake_minimum_required(VERSION 3.25)
project(Numascape VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# No other program can replace a hidden function, so the compiler may inline it.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(NUMASCAPE_TESTS "Build the tests" ON)
option(NUMASCAPE_FUZZ "Instrument the code for load_fuzzer; needs Clang, and is best with the sanitizers preset" OFF)
option(NUMASCAPE_QT "Build all; otherwise only the layers that need no Qt, and their test" ON)
option(NUMASCAPE_BUNDLE "Install and package a folder or bundle that carries its libraries" OFF)
set(NUMASCAPE_UNITY_DEPTH 2 CACHE STRING
    "Compile each folder of this depth as one source; at 0, go file by file, with precompiled headers")

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/layers.cmake)
if(NUMASCAPE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A layer may include only itself and those above it.
numascape_layer(platform core/platform USES Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)
numascape_layer(model core/model)
numascape_layer(cel core/cel)
numascape_layer(agents core/agents)
numascape_layer(scheduling core/scheduling)
numascape_layer(planning core/planning)
target_link_libraries(numascape_model PRIVATE FastFloat::fast_float)
target_link_libraries(numascape_cel PRIVATE re2::re2)
target_link_libraries(numascape_agents PRIVATE simdjson::simdjson)
# Without these, GCC and Clang vectorise few of its loops. Neither changes a result.
set_source_files_properties(core/scheduling/node_loops.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<NOT:$<BOOL:${MSVC}>>:-O3;-fno-trapping-math>")
if(NUMASCAPE_TESTS)
    enable_testing()
    add_subdirectory(tests/portable)
endif()
if(NOT NUMASCAPE_QT)
    return()
endif()

numascape_layer(io core/io HEADERS core
    USES Qt6::Core Qt6::Network simdjson::simdjson LibArchive::LibArchive hwloc::hwloc yaml::yaml)
numascape_layer(text core/text HEADERS core)
numascape_layer(questions core/questions HEADERS core)
numascape_layer(ui ui HEADERS widgets USES Qt6::Widgets Qt6::Svg Qt6::Charts Qt6::Concurrent
    FOLDERS # The same rule holds among these.
    base/theme base/paint base/document base/widgets base/sheet base/charts
    commands/help commands/editing commands/forms commands/files commands/prices
    panels/pods panels/map panels/node panels/distance panels/history panels/scores panels/why panels/tables
    panels/timeline panels/totals panels/workloads panels/fleet_map panels/inspector panels/changes
    tools/export tools/report tools/plan tools/measure tools/stages tools/lessons
    window)
numascape_layer(app app HEADERS widgets)
set_target_properties(numascape_ui PROPERTIES AUTOMOC ON)
# These spend their time in Qt and in the layers above, and compile a quarter faster so.
foreach(layer text questions ui app)
    target_compile_options(numascape_${layer} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endforeach()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(numascape_io resources PREFIX / BASE resources FILES ${resources})

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_lrelease(numascape_text TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(numascape_text translations PREFIX /translations BASE ${PROJECT_BINARY_DIR} FILES ${compiled})

add_executable(numascape app/main.cpp $<$<BOOL:${MSVC}>:packaging/numascape.manifest>)
target_link_libraries(numascape PRIVATE numascape_app)
include(packaging/install.cmake)

if(NUMASCAPE_TESTS)
    add_subdirectory(tests)
endif()
