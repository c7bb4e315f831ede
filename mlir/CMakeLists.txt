# cdna-compile and its passes; see docs/compile.md.

set(ops "${CMAKE_CURRENT_SOURCE_DIR}/lib/CDNA/CDNAOps.td")
set(generators dialect-decls dialect-defs op-decls op-defs)
set(tables CDNADialect.h.inc CDNADialect.cpp.inc CDNAOps.h.inc CDNAOps.cpp.inc)
foreach(generator table IN ZIP_LISTS generators tables)
  add_custom_command(OUTPUT ${table}
    COMMAND ${CDNA_STOCK_PREFIX}/bin/mlir-tblgen -gen-${generator}
            -I${CDNA_STOCK_PREFIX}/include "${ops}" -o ${table}
    DEPENDS "${ops}" VERBATIM)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS lib/CDNA/*.cpp tools/cdna-compile/*.cpp)
cdna_add_tool(cdna-compile ${sources} ${tables} LINK cdna::MLIR)
target_include_directories(cdna-compile PRIVATE lib)
target_include_directories(cdna-compile SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_precompile_headers(cdna-compile PRIVATE lib/CDNA/Upstream.h)
# Nearly all of its time goes to libMLIR and libLLVM.
target_compile_options(cdna-compile PRIVATE -O1)
add_dependencies(cdna-compile lld cdna-sim)
