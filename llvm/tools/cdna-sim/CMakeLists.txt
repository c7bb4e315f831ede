# The simulator, whose interface is Simulator.h. Its user supplies LLVM.
add_library(CDNASim STATIC
  Assembly.cpp
  CodeObject.cpp
  Control.cpp
  ConversionOps.cpp
  CrossLane.cpp
  Dispatch.cpp
  FloatOps.cpp
  Floats.cpp
  IntegerOps.cpp
  LDSRaces.cpp
  Matrix.cpp
  MemoryAccess.cpp
  MemoryOps.cpp
  Program.cpp
  ScalarALU.cpp
  ScaledConversions.cpp
  Simulator.cpp
  Undefined.cpp
  VectorALU.cpp
  WaitCounts.cpp
  WaitStates.cpp
  Wave.cpp
  Workgroup.cpp)
target_include_directories(CDNASim INTERFACE .)
target_link_libraries(CDNASim PUBLIC cdna-llvm-headers)
# Results must not depend on whether the host can fuse a multiply and an add.
target_compile_options(CDNASim PRIVATE -ffp-contract=off -fno-math-errno)
target_precompile_headers(CDNASim PRIVATE Wave.h
  <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h> <llvm/Support/FormatVariadic.h>)
target_compile_options(CDNASim PRIVATE "SHELL:-Xclang -fno-pch-timestamp")

# The tool takes the few components that it needs from stock LLVM's archives. It
# then starts several times faster than with libLLVM, and shares no code with the
# compiler that it judges.
execute_process(
  COMMAND ${CDNA_STOCK_PREFIX}/bin/llvm-config --link-static --libfiles
          amdgpudisassembler object
  OUTPUT_VARIABLE archives OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(archives UNIX_COMMAND "${archives}")
add_executable(cdna-sim cdna-sim.cpp ArgumentFiles.cpp)
target_link_libraries(cdna-sim PRIVATE CDNASim ${archives} z zstd)
target_link_options(cdna-sim PRIVATE -no-pie -static-libstdc++ LINKER:--as-needed)
set_property(GLOBAL APPEND PROPERTY CDNA_TOOLS cdna-sim)
