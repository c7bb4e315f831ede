# Builds our libLLVM: our files and the patched upstream ones, linked with the rest
# of Debian's objects.

if(DEFINED ENV{CDNA_CACHE_DIR})
  set(CDNA_CACHE_DIR "$ENV{CDNA_CACHE_DIR}" CACHE PATH "" FORCE)
endif()
set(CDNA_CACHE_DIR "${PROJECT_BINARY_DIR}/cache" CACHE PATH
  "Holds LLVM's source and generated tables; clones may share it")
set(CDNA_UPSTREAM_DIR "${PROJECT_BINARY_DIR}/llvm-project")
set(patches_tool env "CDNA_CACHE_DIR=${CDNA_CACHE_DIR}"
  "CDNA_BUILD_DIR=${PROJECT_BINARY_DIR}" /usr/bin/python3 "${PROJECT_SOURCE_DIR}/utils/patches")

# Apply the series, and learn what it makes stale.
execute_process(COMMAND ${patches_tool} plan "${PROJECT_BINARY_DIR}/plan.cmake"
  RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "The fork cannot be built, for the reason above.")
endif()
include("${PROJECT_BINARY_DIR}/plan.cmake")

# Debian's files carry their build date, so this file stands for them as a dependency.
set(CDNA_UPSTREAM_STAMP "${PROJECT_BINARY_DIR}/upstream.stamp")
file(CONFIGURE OUTPUT "${CDNA_UPSTREAM_STAMP}" CONTENT "${CDNA_PRISTINE_DIR}\n")

execute_process(COMMAND ${CDNA_STOCK_PREFIX}/bin/llvm-config --link-static --libfiles all
  OUTPUT_VARIABLE archives COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(archives UNIX_COMMAND "${archives}")
list(FILTER archives EXCLUDE REGEX "TableGen")

# A stale object is deleted from a copy of its archive.
set(patched_sources)
set(trimmed_archives)
foreach(name IN LISTS CDNA_STALE_ARCHIVES)
  set(original ${CDNA_STOCK_PREFIX}/lib/${name})
  set(trimmed "${PROJECT_BINARY_DIR}/archives/${name}")
  list(APPEND patched_sources ${CDNA_STALE_${name}})
  list(TRANSFORM CDNA_STALE_${name} REPLACE ".*/(.*)" "\\1.o" OUTPUT_VARIABLE members)
  add_custom_command(OUTPUT "${trimmed}"
    COMMAND ${CMAKE_COMMAND} -E copy ${original} "${trimmed}"
    COMMAND ${CDNA_STOCK_PREFIX}/bin/llvm-ar d "${trimmed}" ${members}
    DEPENDS "${CDNA_UPSTREAM_STAMP}"
    COMMENT "Dropping stale objects from ${name}" VERBATIM)
  list(REMOVE_ITEM archives ${original})
  list(APPEND trimmed_archives "${trimmed}")
endforeach()

# Plan again when the series, the installed LLVM or any other upstream file changes.
file(GLOB series CONFIGURE_DEPENDS llvm/patches/* utils/fork/*.py)
file(GLOB_RECURSE watched
  "${CDNA_UPSTREAM_DIR}/llvm/lib/*" "${CDNA_UPSTREAM_DIR}/llvm/include/*")
list(REMOVE_ITEM watched "" ${patched_sources})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${series} ${watched} /var/lib/dpkg/status)

set(tables)
foreach(name IN LISTS CDNA_TABLES)
  # The table is a link into the cache, with the cache's date: hence a stamp.
  string(REPLACE .inc .stamp stamp ${name})
  list(APPEND tables "${PROJECT_BINARY_DIR}/tables/${stamp}")
  add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/tables/${stamp}"
    COMMAND ${patches_tool} table "${PROJECT_BINARY_DIR}/tables/${name}"
    DEPENDS "${CDNA_UPSTREAM_STAMP}"
    COMMENT "Generating ${name}" VERBATIM)
endforeach()
add_custom_target(cdna-tables DEPENDS ${tables})

# The target's private headers, upstream's and ours.
set(private_includes
  "${CDNA_UPSTREAM_DIR}/llvm/lib/Target/AMDGPU" "${PROJECT_BINARY_DIR}/tables")
add_library(cdna-amdgpu-headers INTERFACE)
target_include_directories(cdna-amdgpu-headers INTERFACE
  "${PROJECT_SOURCE_DIR}/llvm/lib/Target/AMDGPU")
target_include_directories(cdna-amdgpu-headers SYSTEM INTERFACE ${private_includes})
target_link_libraries(cdna-amdgpu-headers INTERFACE cdna-llvm-headers)
add_dependencies(cdna-amdgpu-headers cdna-tables)

# CMake's own precompiled headers hold absolute paths, which would keep clones from
# sharing objects. ccache identifies this one by the sum of its preprocessed text.
set(pch "${PROJECT_BINARY_DIR}/Precompiled.pch")
get_directory_property(options COMPILE_OPTIONS)
list(TRANSFORM private_includes PREPEND -isystem OUTPUT_VARIABLE include_options)
set(precompile ${CMAKE_CXX_COMPILER} -x c++-header -std=c++17 -fPIC ${options}
  -fvisibility=hidden -fvisibility-inlines-hidden -DNDEBUG -D_GNU_SOURCE -DLLVM_EXPORTS
  "-I${PROJECT_SOURCE_DIR}/llvm/lib/Target/AMDGPU" ${include_options}
  -isystem${CDNA_STOCK_PREFIX}/include "${PROJECT_SOURCE_DIR}/cmake/Precompiled.h")
add_custom_command(OUTPUT "${pch}"
  COMMAND ${precompile} -E -P -dD | sha256sum > "${pch}.sum"
  COMMAND ${precompile} -fpch-instantiate-templates -MD -MF "${pch}.d" -o "${pch}"
  DEPENDS cdna-tables DEPFILE "${pch}.d"
  COMMENT "Precompiling the target's headers" VERBATIM)

file(GLOB_RECURSE our_sources CONFIGURE_DEPENDS llvm/lib/*.cpp)
set_source_files_properties(${patched_sources} PROPERTIES COMPILE_OPTIONS -w)
# A patched file sees our headers as if they lay beside it, as they do in a full tree.
foreach(source IN LISTS patched_sources)
  string(REGEX REPLACE ".*/(llvm/lib/.*)/[^/]*" "\\1" folder "${source}")
  set_property(SOURCE "${source}" PROPERTY INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/${folder}")
endforeach()
foreach(source IN LISTS our_sources patched_sources)
  # As upstream: a target exports only what it marks with LLVM_ABI.
  if(source MATCHES "/llvm/lib/Target/AMDGPU/")
    set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS -fvisibility=hidden)
    if(source IN_LIST our_sources)
      set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS -include-pch "${pch}")
      set_property(SOURCE "${source}" PROPERTY OBJECT_DEPENDS "${pch}")
    endif()
  endif()
endforeach()

set(version_script "${PROJECT_BINARY_DIR}/libLLVM.map")
file(CONFIGURE OUTPUT "${version_script}"
  CONTENT "LLVM_${CDNA_LLVM_SOVERSION} { global: *; };\n")

add_library(cdna-libLLVM SHARED ${our_sources} ${patched_sources} ${trimmed_archives})
add_library(cdna::LLVM ALIAS cdna-libLLVM)
set_target_properties(cdna-libLLVM PROPERTIES
  OUTPUT_NAME LLVM SOVERSION ${CDNA_LLVM_SOVERSION} DEFINE_SYMBOL LLVM_EXPORTS)
target_link_options(cdna-libLLVM PRIVATE
  "LINKER:--version-script=${version_script}" LINKER:-Bsymbolic-functions
  LINKER:-z,defs LINKER:-z,nodelete LINKER:--as-needed)
target_link_libraries(cdna-libLLVM
  PUBLIC cdna-llvm-headers
  PRIVATE cdna-amdgpu-headers -Wl,--whole-archive ${trimmed_archives} ${archives}
          -Wl,--no-whole-archive ffi edit z3 z zstd xml2)
