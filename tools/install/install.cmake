# What `cmake --install` and `cpack` deliver. An installation may be moved as a whole.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/polya)

file(RELATIVE_PATH program_to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(polya_program PROPERTIES INSTALL_RPATH $ORIGIN/${program_to_library})
install(TARGETS polya_program)
install(TARGETS polya EXPORT polya-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(module IN LISTS modules)
  install(TARGETS ${module} DESTINATION ${CMAKE_INSTALL_LIBDIR})
endforeach()
install(DIRECTORY host/include/polya TYPE INCLUDE)

install(EXPORT polya-targets NAMESPACE polya:: DESTINATION ${package_folder})
write_basic_package_version_file(polya-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/polya-config.cmake ${PROJECT_BINARY_DIR}/polya-config-version.cmake
        DESTINATION ${package_folder})
file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${here}/polya.pc.in polya.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/polya.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

add_custom_command(
  OUTPUT polya.1
  COMMAND ${here}/write-man-page $<TARGET_FILE:polya_program> polya.1
  DEPENDS polya_program ${here}/write-man-page)
add_custom_target(man_page ALL DEPENDS polya.1)
install(FILES ${PROJECT_BINARY_DIR}/polya.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/completion.bash RENAME polya
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
# The library holds a copy of CaDiCaL, whose licence asks for its notice.
if(has_cadical)
  install(FILES /usr/share/doc/libcadical-dev/copyright RENAME libcadical-dev.txt
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses OPTIONAL)
endif()

set(POLYA_PYTHON_DIR "" CACHE STRING "Where to install the Python package, within the prefix")
configure_file(${here}/python.cmake.in python.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/python.cmake)

configure_file(${here}/tarball.cmake.in tarball.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/tarball.cmake COMPONENT carried_libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
find_program(PATCHELF patchelf)
if(PATCHELF)
  list(APPEND CPACK_GENERATOR TGZ)
endif()
set(CPACK_PROJECT_CONFIG_FILE ${here}/cpack.cmake)
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_CONTACT "The polya project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Counts polycubes, packings, orbits and Sudoku patterns, and rates Sudoku.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgmp-dev, openmpi-bin, python3")
include(CPack)
