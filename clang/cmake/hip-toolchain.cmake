# Builds a CMake project's HIP code with cdna-llvm, against the user's ROCm:
#
#   cmake --toolchain PREFIX/share/cdna-llvm/hip-toolchain.cmake \
#     -DCMAKE_HIP_ARCHITECTURES=gfx942 ...
#
# ROCm is where the variable or environment variable ROCM_PATH says, or in /opt/rocm.

get_filename_component(_cdna_bin "${CMAKE_CURRENT_LIST_DIR}/../../bin" ABSOLUTE)
set(CMAKE_HIP_COMPILER "${_cdna_bin}/clang++")
# Projects that link hip::device compile their kernels with the C++ compiler.
if(NOT CMAKE_CXX_COMPILER)
  set(CMAKE_CXX_COMPILER "${_cdna_bin}/clang++")
endif()

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ROCM_PATH)
if(NOT ROCM_PATH AND DEFINED ENV{ROCM_PATH})
  set(ROCM_PATH "$ENV{ROCM_PATH}")
elseif(NOT ROCM_PATH AND IS_DIRECTORY /opt/rocm)
  set(ROCM_PATH /opt/rocm)
endif()
if(ROCM_PATH)
  set(CMAKE_HIP_COMPILER_ROCM_ROOT "${ROCM_PATH}")
  list(APPEND CMAKE_PREFIX_PATH "${ROCM_PATH}")
  # The environment serves this run of CMake, and the flag the build.
  set(ENV{ROCM_PATH} "${ROCM_PATH}")
  set(CMAKE_HIP_FLAGS_INIT "\"--rocm-path=${ROCM_PATH}\"")
  if(CMAKE_CXX_COMPILER STREQUAL CMAKE_HIP_COMPILER)
    set(CMAKE_CXX_FLAGS_INIT
      "--start-no-unused-arguments ${CMAKE_HIP_FLAGS_INIT} --end-no-unused-arguments")
  endif()
endif()
