# What HIP builds expect to find round a clang.

set(toolchain_file share/cdna-llvm/hip-toolchain.cmake)
configure_file(cmake/hip-toolchain.cmake "${PROJECT_BINARY_DIR}/${toolchain_file}" COPYONLY)
install(FILES "${PROJECT_BINARY_DIR}/${toolchain_file}" DESTINATION share/cdna-llvm)
