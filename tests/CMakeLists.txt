file(GLOB test_sources CONFIGURE_DEPENDS */*.c)
list(FILTER test_sources EXCLUDE REGEX "/cli/")
add_executable(polya_tests main.c ${test_sources})
target_include_directories(polya_tests PRIVATE .)
target_link_libraries(polya_tests PRIVATE polya_objects PkgConfig::CUNIT)
# The naive references are slow by design, and are not what the sanitizers are here for.
file(GLOB naive_sources */naive_*.c)
set_source_files_properties(polycube/plain_task.c ${naive_sources}
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")
add_test(NAME library COMMAND polya_tests)

add_library(faults MODULE cli/faults.c)
target_link_libraries(faults PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
target_compile_options(faults PRIVATE -fno-sanitize=all)
target_link_options(faults PRIVATE -fno-sanitize=all)
set_target_properties(faults PROPERTIES C_VISIBILITY_PRESET default)
add_test(NAME program COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/run ${PROJECT_BINARY_DIR})
