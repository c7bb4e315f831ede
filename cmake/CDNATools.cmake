# Fills build/bin: Debian's tools, made to load our library, and tools of our own.

find_program(CDNA_PATCHELF patchelf REQUIRED)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin" "${PROJECT_BINARY_DIR}/lib")

# `ninja fork` builds the library and all of Debian's tools, and none of ours.
add_custom_target(fork ALL)

# cdna_adopt_tool(NAME [ALIAS...])
# Copies one of Debian's tools to build/bin. A link would not do: $ORIGIN follows it.
function(cdna_adopt_tool name)
  set(tool "${PROJECT_BINARY_DIR}/bin/${name}")
  set(stock ${CDNA_STOCK_PREFIX}/bin/${name})
  add_custom_command(OUTPUT "${tool}"
    COMMAND "${CDNA_PATCHELF}" --force-rpath --set-rpath "$ORIGIN/../lib"
            --output "${tool}" ${stock}
    COMMAND chmod 755 "${tool}"
    DEPENDS "${CDNA_UPSTREAM_STAMP}" COMMENT "Adopting ${name}" VERBATIM)
  add_custom_target(${name} DEPENDS "${tool}")
  add_dependencies(${name} cdna-libLLVM)
  add_dependencies(fork ${name})
  set_property(GLOBAL APPEND PROPERTY CDNA_ADOPTED_TOOLS ${name} ${ARGN})
  foreach(alias IN LISTS ARGN)
    file(CREATE_LINK ${name} "${PROJECT_BINARY_DIR}/bin/${alias}" SYMBOLIC)
  endforeach()
endfunction()

foreach(name IN ITEMS llc opt llvm-as llvm-dis llvm-extract llvm-link llvm-mc llvm-mca
    llvm-nm llvm-objdump llvm-reduce clang-linker-wrapper clang-offload-bundler
    mlir-opt mlir-translate)
  cdna_adopt_tool(${name})
endforeach()
cdna_adopt_tool(clang clang++ clang-${CDNA_LLVM_MAJOR})
cdna_adopt_tool(lld ld.lld)
cdna_adopt_tool(llvm-ar llvm-ranlib)
cdna_adopt_tool(llvm-objcopy llvm-strip)
cdna_adopt_tool(llvm-offload-binary clang-offload-packager)
cdna_adopt_tool(llvm-readobj llvm-readelf)
cdna_adopt_tool(offload-arch amdgpu-arch)

foreach(name IN ITEMS clang
    libclang-cpp.so.${CDNA_LLVM_SOVERSION} libMLIR.so.${CDNA_LLVM_SOVERSION})
  file(CREATE_LINK ${CDNA_STOCK_PREFIX}/lib/${name} "${PROJECT_BINARY_DIR}/lib/${name}" SYMBOLIC)
endforeach()

# Debian's libMLIR, over our libLLVM.
add_library(cdna-libMLIR INTERFACE)
add_library(cdna::MLIR ALIAS cdna-libMLIR)
target_link_libraries(cdna-libMLIR INTERFACE
  "${PROJECT_BINARY_DIR}/lib/libMLIR.so.${CDNA_LLVM_SOVERSION}" cdna::LLVM)

# cdna_add_tool(NAME SOURCE... [LINK LIBRARY...])
# Builds build/bin/NAME against our libLLVM.
function(cdna_add_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LINK} cdna::LLVM)
  set_property(GLOBAL APPEND PROPERTY CDNA_TOOLS ${name})
endfunction()
