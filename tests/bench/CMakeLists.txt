file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
foreach(helper window_fixture changing_window planners_walk)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/tests/ui/${helper}.cpp)
endforeach()
add_executable(numascape_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(numascape_bench PRIVATE numascape_app Qt6::Test)
numascape_speed_up(numascape_bench widgets)

# The reference for start-up must not load the libraries that only Numascape needs.
add_executable(empty_window EXCLUDE_FROM_ALL ${CMAKE_CURRENT_SOURCE_DIR}/empty/empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
numascape_speed_up(empty_window widgets)
add_dependencies(numascape_bench empty_window)
