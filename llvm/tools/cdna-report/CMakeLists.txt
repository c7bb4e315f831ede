# The page's files become one string literal.
function(read_page_files variable)
  set(text "")
  foreach(name IN LISTS ARGN)
    file(READ page/${name} part)
    string(APPEND text "${part}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name})
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
read_page_files(page_style page.css)
read_page_files(page_script
  dom.js side.js chart.js timeline.js registers.js listing.js summary.js main.js)
read_page_files(page page.html)
string(CONFIGURE "${page}" page @ONLY)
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
