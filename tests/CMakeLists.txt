find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# One executable for a folder, since each links Qt; each *_test.cpp in it is one CTest test.
function(numascape_suites folder layer headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h support/*.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE numascape_${layer} Qt6::Test)
    # Tests are dominated by their compile time, not their run time.
    target_compile_options(${folder}_tests PRIVATE -O0)
    list(APPEND headers_${headers} <QTest>)
    numascape_speed_up(${folder}_tests ${headers})

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()

numascape_suites(core text core)
numascape_suites(ui app widgets)

foreach(system scheduler kubelet katalyst volcano cloudpods classic planning)
    add_test(NAME conformance/${system}
        COMMAND Python3::Interpreter check $<TARGET_FILE:numascape> ${system}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/conformance)
endforeach()

# Scripts that use the program from outside, as people do.
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM suite)
    add_test(NAME cli/${suite} COMMAND Python3::Interpreter ${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(cli/${suite} PROPERTIES ENVIRONMENT NUMASCAPE=$<TARGET_FILE:numascape>)
endforeach()

# Against a real API server on loopback. It is skipped unless NUMASCAPE_KUBE_BIN names a folder with the programs.
add_test(NAME live/test_live_cluster COMMAND Python3::Interpreter tests/live/test_live_cluster.py
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(live/test_live_cluster PROPERTIES ENVIRONMENT NUMASCAPE=$<TARGET_FILE:numascape> SKIP_RETURN_CODE 77)

add_subdirectory(bench)
