# Builds cdna-llvm over Debian's LLVM. utils/setup runs this; see docs/building.md.
cmake_minimum_required(VERSION 3.25)

file(STRINGS llvm/patches/upstream-version CDNA_UPSTREAM_VERSION)
string(REGEX MATCH "^[0-9]+" CDNA_LLVM_MAJOR "${CDNA_UPSTREAM_VERSION}")
string(REGEX MATCH "^[0-9]+\\.[0-9]+" CDNA_LLVM_SOVERSION "${CDNA_UPSTREAM_VERSION}")
set(CDNA_STOCK_PREFIX /usr/lib/llvm-${CDNA_LLVM_MAJOR})

file(READ llvm/lib/Target/AMDGPU/CDNAVersion.h version_header)
string(REGEX MATCH "CDNA_LLVM_VERSION \"([0-9.]+)\"" _ "${version_header}")
set(CMAKE_CXX_COMPILER ${CDNA_STOCK_PREFIX}/bin/clang++)
project(cdna-llvm VERSION ${CMAKE_MATCH_1} LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CDNAToolchain)
include(CDNALibrary)
include(CDNATools)
include(CDNATesting)

file(GLOB components CONFIGURE_DEPENDS
  llvm/tools/*/CMakeLists.txt
  mlir/CMakeLists.txt
  clang/CMakeLists.txt
  test-suite/CMakeLists.txt
  unittests/CMakeLists.txt)
foreach(component IN LISTS components)
  cmake_path(GET component PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

include(CDNAInstall)
