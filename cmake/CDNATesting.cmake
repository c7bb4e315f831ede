# Sets up lit, which runs every test, GoogleTest's included.

find_package(GTest REQUIRED)

foreach(name IN ITEMS FileCheck count not split-file yaml2obj)
  file(CREATE_LINK ${CDNA_STOCK_PREFIX}/bin/${name} "${PROJECT_BINARY_DIR}/bin/${name}" SYMBOLIC)
endforeach()
configure_file(cmake/llvm-lit.in bin/llvm-lit @ONLY)
configure_file(cmake/unittests.lit.cfg.py unittests/lit.cfg.py COPYONLY)

# `ninja unittests` builds them. The default target does not.
add_custom_target(unittests)

# cdna_add_unittest(NAME SOURCE... [LINK LIBRARY...])
# Builds a GoogleTest program. lit finds it by its name, which must end in Tests.
function(cdna_add_unittest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
  if(NOT name MATCHES "Tests$")
    message(FATAL_ERROR "lit would not find ${name}: the name must end in Tests")
  endif()
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/unittests")
  target_link_libraries(${name} PRIVATE ${arg_LINK} cdna::LLVM GTest::gmock GTest::gtest_main)
  add_dependencies(unittests ${name})
endfunction()
