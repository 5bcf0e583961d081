cmake_minimum_required(VERSION 3.25)
project(Numascape VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(NUMASCAPE_TESTS "Build the tests" ON)
option(NUMASCAPE_FUZZ "Instrument the code for load_fuzzer; needs Clang, and is best with the sanitizers preset" OFF)
option(NUMASCAPE_UNITY "Compile each folder as one source; otherwise file by file, with precompiled headers" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts Concurrent Network LinguistTools)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(hwloc REQUIRED IMPORTED_TARGET hwloc)
pkg_check_modules(re2 REQUIRED re2)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

include(cmake/layers.cmake)
if(NUMASCAPE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A layer may include only itself and those above it.
numascape_layer(model core/model)
numascape_layer(cel core/cel)
numascape_layer(agents core/agents)
numascape_layer(scheduling core/scheduling)
numascape_layer(planning core/planning)
numascape_layer(io core/io HEADERS core
    USES Qt6::Core Qt6::Network simdjson::simdjson PkgConfig::archive PkgConfig::hwloc PkgConfig::yaml)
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
target_include_directories(numascape_cel SYSTEM PRIVATE ${re2_INCLUDE_DIRS})
target_link_libraries(numascape_cel PRIVATE ${re2_LINK_LIBRARIES})
# Without these, GCC and Clang vectorise few of its loops. Neither changes a result.
set_source_files_properties(core/scheduling/node_loops.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3;-fno-trapping-math>")
target_link_libraries(numascape_agents PRIVATE simdjson::simdjson)
set_target_properties(numascape_ui PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(numascape_io resources PREFIX / BASE resources FILES ${resources})

file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_lrelease(numascape_text TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(numascape_text translations PREFIX /translations BASE ${PROJECT_BINARY_DIR} FILES ${compiled})

add_executable(numascape app/main.cpp)
target_link_libraries(numascape PRIVATE numascape_app)
include(packaging/install.cmake)

if(NUMASCAPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
