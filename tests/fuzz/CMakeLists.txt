add_executable(load_fuzzer load_fuzzer.cpp)
target_link_libraries(load_fuzzer PRIVATE numascape_io)
target_link_options(load_fuzzer PRIVATE -fsanitize=fuzzer)
