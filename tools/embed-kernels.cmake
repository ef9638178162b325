# Writes each KERNELS/*.cl, with its headers in place, into the C file OUTPUT.
# Usage: cmake -DKERNELS=folder -DOUTPUT=file.c -P embed-kernels.cmake
cmake_minimum_required(VERSION 3.18)

# Each header stands once, where it is first included. #line keeps a driver's messages useful.
function(expand result name)
  get_property(seen GLOBAL PROPERTY seen_headers)
  if(name IN_LIST seen)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen_headers ${name})

  file(READ ${KERNELS}/${name} rest)
  set(text "#line 1 \"${name}\"\n")
  set(line 1)
  while(rest MATCHES "\n#include \"([a-z_]+\\.h)\"")
    set(header ${CMAKE_MATCH_1})
    string(LENGTH "${CMAKE_MATCH_0}" length)
    string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
    string(SUBSTRING "${rest}" 0 ${start} before)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" ${end} -1 rest)
    string(REGEX REPLACE "[^\n]" "" line_ends "${before}")
    string(LENGTH "${line_ends}" lines)
    math(EXPR line "${line} + ${lines} + 1")
    expand(included ${header})
    string(APPEND text "${before}\n${included}#line ${line} \"${name}\"\n")
  endwhile()
  set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

file(GLOB kernels RELATIVE ${KERNELS} ${KERNELS}/*.cl)
set(arrays "")
set(entries "")
foreach(kernel IN LISTS kernels)
  get_filename_component(name ${kernel} NAME_WE)
  set_property(GLOBAL PROPERTY seen_headers "")
  expand(text ${kernel})
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
  string(APPEND arrays "static const unsigned char ${name}[] = {\n${bytes}0};\n\n")
  string(APPEND entries "    {\"${name}\", ${name}},\n")
endforeach()

list(LENGTH kernels count)
file(WRITE ${OUTPUT} "/* Generated from the kernels by embed-kernels.cmake. */
#include \"device/kernel_sources.h\"

${arrays}const kernel_source kernel_sources[] = {\n${entries}};
const size_t kernel_source_count = ${count};
")
