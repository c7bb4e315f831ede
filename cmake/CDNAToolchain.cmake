# Compiler and linker settings for everything that we build.

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# NDEBUG is no choice: LLVM's classes change layout with it, and Debian's objects
# were compiled with it. So there are no build types.
add_compile_definitions(NDEBUG _GNU_SOURCE)
add_compile_options(-O2 -fno-exceptions -fno-semantic-interposition
  -ffunction-sections -fdata-sections -Wall -Wextra -Wno-unused-parameter
  # libstdc++ 12's own std::stable_sort sets this one off.
  -Wno-deprecated-declarations)

# DT_RPATH, unlike DT_RUNPATH, comes before LD_LIBRARY_PATH, so no environment can
# make a tool load stock LLVM.
add_link_options(-fuse-ld=lld LINKER:--gc-sections LINKER:--disable-new-dtags)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")

find_program(CDNA_CCACHE ccache)
if(CDNA_CCACHE)
  # Relative paths, and a precompiled header known by its text, let clones share
  # objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
    CCACHE_PCH_EXTSUM=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CDNA_CCACHE}")
endif()

# The public headers, LLVM's and ours.
add_library(cdna-llvm-headers INTERFACE)
target_include_directories(cdna-llvm-headers INTERFACE "${PROJECT_SOURCE_DIR}/llvm/include")
target_include_directories(cdna-llvm-headers SYSTEM INTERFACE ${CDNA_STOCK_PREFIX}/include)
