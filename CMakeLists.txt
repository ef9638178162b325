cmake_minimum_required(VERSION 3.18)
project(polya VERSION 0.1.0 DESCRIPTION "Exact, exhaustive counts on OpenCL devices" LANGUAGES C)

option(BUILD_TESTING "Build the tests, if CUnit is there" ON)
option(POLYA_CADICAL "Hand hard large Sudokus to CaDiCaL, if it is there" ON)
option(POLYA_WERROR "Treat compiler warnings as errors" OFF)
option(POLYA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions guard counts and cost nothing, so they stay in every build.
add_compile_options(-UNDEBUG -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wvla)
add_compile_definitions(_GNU_SOURCE)
if(POLYA_WERROR)
  add_compile_options(-Werror)
endif()
if(POLYA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(MICROHTTPD IMPORTED_TARGET libmicrohttpd>=0.9.73)
find_package(MPI COMPONENTS C)
pkg_check_modules(CUNIT IMPORTED_TARGET cunit)

# CaDiCaL is a static library in C++. Its runtime is linked in too, and both are hidden: a shared
# libstdc++ would slow every start, and the tarball's could be too old for the OpenCL driver.
if(POLYA_CADICAL)
  find_path(CADICAL_INCLUDE_DIR ccadical.h)
  find_library(CADICAL_LIBRARY cadical)
endif()
if(POLYA_CADICAL AND CADICAL_INCLUDE_DIR AND CADICAL_LIBRARY)
  set(cadical_libraries ${CADICAL_LIBRARY} -l:libstdc++.a m -static-libgcc
                        -Wl,--exclude-libs,libcadical.a:libstdc++.a)
  file(CONFIGURE OUTPUT has_cadical.c CONTENT "void ccadical_init(void); void f(void) { ccadical_init(); }")
  try_compile(has_cadical ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/has_cadical.c
              LINK_OPTIONS -shared -Wl,--no-undefined LINK_LIBRARIES ${cadical_libraries})
else()
  set(has_cadical FALSE CACHE INTERNAL "")
endif()

# Sets the variable `type`s to the name of a generated C file; see tools/embed.cmake.
function(embed type header folder glob)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(output ${PROJECT_BINARY_DIR}/${type}s.c)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DGLOB=${glob} -DHEADER=${header}
            -DTYPE=${type} -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/tools/embed.cmake
    DEPENDS ${files} tools/embed.cmake
    COMMENT "Embedding ${folder}" VERBATIM)
  set(${type}s ${output} PARENT_SCOPE)
endfunction()
embed(kernel_source device/kernel_sources.h kernels *.cl)
embed(page_file cli/serve/page_files.h host/cli/serve/page *)

# The tests link these objects directly, to reach what the shared library hides.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} host/*.c)
set(program_sources ${library_sources})
list(FILTER library_sources EXCLUDE REGEX "^host/cli/")
list(FILTER program_sources INCLUDE REGEX "^host/cli/")
list(FILTER program_sources EXCLUDE REGEX "/module\\.c$")
add_library(polya_objects OBJECT ${library_sources} ${kernel_sources})
target_include_directories(polya_objects PUBLIC host/include host kernels)
target_compile_definitions(polya_objects PRIVATE POLYA_VERSION="${PROJECT_VERSION}")
target_link_libraries(polya_objects PUBLIC OpenCL::OpenCL PkgConfig::GMP PkgConfig::JANSSON
                                           ZLIB::ZLIB EXPAT::EXPAT ${CSV_LIBRARY} Iconv::Iconv
                                           Threads::Threads m ${CMAKE_DL_LIBS})

if(has_cadical)
  set_source_files_properties(host/sudoku/sat_formula.c PROPERTIES COMPILE_DEFINITIONS POLYA_HAS_CADICAL
                                                                   INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})
  target_link_libraries(polya_objects PUBLIC ${cadical_libraries})
endif()

add_library(polya SHARED)
target_link_libraries(polya PRIVATE polya_objects PUBLIC PkgConfig::GMP)
target_include_directories(polya PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/host/include>)
set_target_properties(polya PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

add_executable(polya_program ${program_sources})
target_include_directories(polya_program PRIVATE host)
target_link_libraries(polya_program PRIVATE polya PkgConfig::JANSSON ${CSV_LIBRARY} m ${CMAKE_DL_LIBS})
set_target_properties(polya_program PROPERTIES OUTPUT_NAME polya)

# Builds host/cli/FOLDER/module.c as polya-NAME.so; see host/cli/modules.h.
function(add_module name folder library)
  add_library(polya_${name} MODULE host/cli/${folder}/module.c)
  target_include_directories(polya_${name} PRIVATE host host/include)
  target_link_libraries(polya_${name} PRIVATE ${library})
  set_target_properties(polya_${name} PROPERTIES PREFIX "" OUTPUT_NAME polya-${name})
  add_dependencies(polya_program polya_${name})
  set(modules ${modules} polya_${name} PARENT_SCOPE)
endfunction()

if(MICROHTTPD_FOUND)
  add_module(http serve PkgConfig::MICROHTTPD)
  target_sources(polya_program PRIVATE ${page_files})
  target_compile_definitions(polya_program PRIVATE POLYA_HAS_MICROHTTPD)
  target_include_directories(polya_program SYSTEM PRIVATE ${MICROHTTPD_INCLUDE_DIRS})
endif()

if(MPI_C_FOUND)
  add_module(mpi mpi MPI::MPI_C)
endif()

# The Python package as links, to import with PYTHONPATH=build/python.
file(GLOB_RECURSE python_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/host
     host/python/polya/*.py host/python/polya/py.typed)
function(link_in_build link target)
  set(link ${PROJECT_BINARY_DIR}/${link})
  if(NOT IS_SYMLINK ${link}) # A test may be using it.
    get_filename_component(folder ${link} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${target} ${link} SYMBOLIC)
  endif()
endfunction()
foreach(file IN LISTS python_files)
  link_in_build(${file} ${PROJECT_SOURCE_DIR}/host/${file})
endforeach()
foreach(name IN ITEMS polya libpolya.so.0)
  link_in_build(python/polya/_native/${name} ../../../${name})
endforeach()

include(tools/install/install.cmake)

if(BUILD_TESTING AND CUNIT_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
