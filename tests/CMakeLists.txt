find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# CTest reports a suite as skipped if any of its functions was. Each pattern is the summary of QtTest or of unittest,
# and matches only if nothing failed, since CTest would let it hide a failure.
function(numascape_test name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "NUMASCAPE=$<TARGET_FILE:numascape>;PYTHONUTF8=1"
        SKIP_REGULAR_EXPRESSION "\nTotals: [0-9]+ passed, 0 failed, [1-9];\nOK \\(skipped=")
endfunction()

# One executable for a folder, since each links Qt; each *_test.cpp in it is one CTest test.
function(numascape_suites folder layer headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h support/*.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE numascape_${layer} Qt6::Test)
    # Tests are dominated by their compile time, not their run time.
    target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    list(APPEND headers_${headers} <QTest>)
    numascape_speed_up(${folder}_tests ${headers})

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        numascape_test(${folder}/${suite} ${folder}_tests ${suite})
    endforeach()
endfunction()

numascape_suites(core text core)
numascape_suites(ui app widgets)
# A test compares the forms' answers with the program's.
add_dependencies(ui_tests numascape)

foreach(system scheduler preemption kubelet katalyst volcano cloudpods classic planning budgets versions resize volumes
    dra)
    numascape_test(conformance/${system}
        Python3::Interpreter tests/conformance/check $<TARGET_FILE:numascape> tests/conformance/${system})
endforeach()
numascape_test(stories Python3::Interpreter tests/conformance/play $<TARGET_FILE:numascape> tests/data/stories)
foreach(kind answers inputs admission)
    numascape_test(faults/${kind} Python3::Interpreter tests/conformance/play $<TARGET_FILE:numascape>
        tests/data/faults/${kind})
endforeach()

# Scripts that use the program from outside, as people do.
file(GLOB scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS cli/test_*.py live/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(REMOVE_EXTENSION script OUTPUT_VARIABLE suite)
    numascape_test(${suite} Python3::Interpreter tests/${script})
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
