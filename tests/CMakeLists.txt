# Each file SUBJECT/NAME_test.c and each script cli/NAME.sh becomes a CTest entry; see docs/testing.md.

# A comment "Time: N s" in the file tells CTest to start the long entries first.
function(add_entry name file labels)
  set(seconds 5)
  file(STRINGS ${file} line REGEX "^(#|/\\*| \\*) Time: [0-9]+ s" LIMIT_COUNT 1)
  if(line MATCHES "Time: ([0-9]+)")
    set(seconds ${CMAKE_MATCH_1})
  endif()
  # Enough for a slow and busy machine, and for the long sizes.
  math(EXPR timeout "300 + 60 * ${seconds}")
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" COST ${seconds} TIMEOUT ${timeout}
                                          SKIP_RETURN_CODE 77)
  file(STRINGS ${file} line REGEX "polycube" LIMIT_COUNT 1)
  if(line)
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED polycube_kernels)
  endif()
endfunction()

# These kernels take as long to build as all the others. The entries that mention polycubes wait
# until the driver has them in its cache, rather than each build them at once.
add_test(NAME polycube_kernels COMMAND polya_program polycubes count 13)
set_tests_properties(polycube_kernels PROPERTIES LABELS setup COST 1000 TIMEOUT 900
                                                 FIXTURES_SETUP polycube_kernels)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER test_sources EXCLUDE REGEX "^cli/")
add_executable(polya_tests ${test_sources})
target_include_directories(polya_tests PRIVATE .)
target_link_libraries(polya_tests PRIVATE polya_objects PkgConfig::CUNIT)
# The naive references are slow by design, and are not what the sanitizers are here for.
file(GLOB_RECURSE naive_sources naive_*.c plain_*.c)
set_source_files_properties(${naive_sources} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all")

foreach(file IN LISTS test_sources)
  if(file MATCHES "^(([^/]+)/.+)_test\\.c$")
    set(suite ${CMAKE_MATCH_1})
    set_source_files_properties(${file} PROPERTIES COMPILE_DEFINITIONS SUITE_NAME="${suite}")
    add_entry(${suite} ${file} "library;${CMAKE_MATCH_2}" polya_tests ${suite})
  endif()
endforeach()

add_library(faults MODULE cli/faults.c)
target_include_directories(faults PRIVATE ../kernels)
target_link_libraries(faults PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
target_compile_options(faults PRIVATE -fno-sanitize=all)
target_link_options(faults PRIVATE -fno-sanitize=all)
set_target_properties(faults PROPERTIES C_VISIBILITY_PRESET default)

add_library(mock_nvidia MODULE cli/mock_nvidia.c)
set_target_properties(mock_nvidia PROPERTIES OUTPUT_NAME nvidia-opencl SUFFIX .so.1
                                             LIBRARY_OUTPUT_DIRECTORY mock C_VISIBILITY_PRESET default)

# Python cannot load a library that has the sanitizers.
if(NOT POLYA_SANITIZE)
  file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} python/*_test.py)
endif()
foreach(file IN LISTS python_tests)
  string(REGEX REPLACE "^python/(.*)_test\\.py$" "\\1" suite ${file})
  add_entry(python/${suite} ${file} python ${CMAKE_CURRENT_SOURCE_DIR}/python/run ${PROJECT_BINARY_DIR} ${suite})
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.sh)
list(REMOVE_ITEM scripts cli/expect.sh cli/fixtures.sh)
foreach(file IN LISTS scripts)
  get_filename_component(script ${file} NAME_WE)
  add_entry(cli/${script} ${file} cli ${CMAKE_CURRENT_SOURCE_DIR}/cli/run ${PROJECT_BINARY_DIR} ${script})
endforeach()
