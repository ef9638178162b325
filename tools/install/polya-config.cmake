# find_package(polya) gives the target polya::polya.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(GMP REQUIRED QUIET IMPORTED_TARGET gmp)
include(${CMAKE_CURRENT_LIST_DIR}/polya-targets.cmake)
