add_executable(load_fuzzer load_fuzzer.cpp)
target_link_libraries(load_fuzzer PRIVATE numascape_io)
target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(selector_fuzzer selector_fuzzer.cpp)
target_link_libraries(selector_fuzzer PRIVATE numascape_cel)
target_link_options(selector_fuzzer PRIVATE -fsanitize=fuzzer)
