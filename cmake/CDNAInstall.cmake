# `cmake --install` and CPack. The prefix holds all of LLVM that the tools need and
# names no absolute path, so it can be moved. See docs/install.md.

# In /usr/local, our clang and llc would hide the system's.
set(CPACK_PACKAGING_INSTALL_PREFIX /opt/cdna-llvm)
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE ${CPACK_PACKAGING_INSTALL_PREFIX})
endif()

configure_file(utils/cdna-iree-compile bin/cdna-iree-compile COPYONLY)

get_property(our_tools GLOBAL PROPERTY CDNA_TOOLS)
get_property(copied_tools GLOBAL PROPERTY CDNA_ADOPTED_TOOLS)
list(APPEND copied_tools cdna-iree-compile)
list(TRANSFORM copied_tools PREPEND "${PROJECT_BINARY_DIR}/bin/")
install(TARGETS ${our_tools} RUNTIME DESTINATION bin)
install(PROGRAMS ${copied_tools} DESTINATION bin)

# What the build tree borrows from Debian through links is copied.
install(TARGETS cdna-libLLVM LIBRARY DESTINATION lib NAMELINK_SKIP)
foreach(name IN ITEMS libclang-cpp libMLIR)
  file(REAL_PATH ${CDNA_STOCK_PREFIX}/lib/${name}.so.${CDNA_LLVM_SOVERSION} library)
  install(FILES ${library} DESTINATION lib)
endforeach()
install(DIRECTORY ${CDNA_STOCK_PREFIX}/lib/clang/${CDNA_LLVM_MAJOR} DESTINATION lib/clang
  USE_SOURCE_PERMISSIONS PATTERN "*-i386.*" EXCLUDE)

install(DIRECTORY utils/triton DESTINATION share/cdna-llvm PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/cdna-llvm)
install(FILES LICENSE.TXT DESTINATION share/doc/cdna-llvm)
install(FILES README.md DESTINATION share/doc/cdna-llvm OPTIONAL)
install(FILES /usr/share/doc/libllvm${CDNA_LLVM_MAJOR}/copyright
  DESTINATION share/doc/cdna-llvm RENAME llvm-copyright OPTIONAL)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM with a back end tuned for AMD CDNA matrix kernels")
set(CPACK_PACKAGE_CONTACT "The cdna-llvm project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "clang, llc, lld and the MLIR tools for gfx90a, gfx942 and gfx950, with a matmul
compiler and a simulator. Everything is under ${CPACK_PACKAGING_INSTALL_PREFIX}.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "binutils, g++, python3")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackOptions.cmake")
file(CONFIGURE OUTPUT "${CPACK_PROJECT_CONFIG_FILE}" @ONLY CONTENT [[
if(CPACK_GENERATOR STREQUAL TGZ)
  set(CPACK_PACKAGING_INSTALL_PREFIX /)
endif()
]])
include(CPack)
