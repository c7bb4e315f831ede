# The page's three files become one string literal.
foreach(part IN ITEMS css js html)
  file(READ page/page.${part} page_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.${part})
endforeach()
string(CONFIGURE "${page_html}" page @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)

cdna_add_tool(cdna-report
  AssemblyReader.cpp
  ControlFlow.cpp
  Decoder.cpp
  Input.cpp
  IRReader.cpp
  JSONReport.cpp
  LoopAnalysis.cpp
  Metadata.cpp
  ObjectReader.cpp
  Occupancy.cpp
  Report.cpp
  TextReport.cpp
  cdna-report.cpp
  LINK cdna-amdgpu-headers)
target_include_directories(cdna-report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
