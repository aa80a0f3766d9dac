add_executable(everzone-fuzz fuzz.cpp)
target_link_libraries(everzone-fuzz PRIVATE everzone_exchange everzone_search)
target_link_options(everzone-fuzz PRIVATE -fsanitize=fuzzer)
