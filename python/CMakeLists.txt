find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2.4 CONFIG REQUIRED)
find_package(Threads REQUIRED)

# The package is put together here, so that it can be imported without being installed.
set(package ${PROJECT_BINARY_DIR}/package/nonet)

nonet_sources(sources binding)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
nonet_defaults(_core)
target_compile_options(_core PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
target_link_libraries(_core PRIVATE nonet::files nonet::sat Threads::Threads)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} INSTALL_RPATH_USE_LINK_PATH ON)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The process may have loaded an older libstdc++ already, as NumPy's wheels do.
  target_link_options(_core PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
endif()

nanobind_add_stub(nonet_stub MODULE _core OUTPUT ${package}/_core.pyi PYTHON_PATH ${package} DEPENDS _core)
add_custom_target(nonet_python DEPENDS nonet_stub)

if(SKBUILD)
  # A component, so that the install rules of a fetched dependency stay out of the wheel.
  install(TARGETS _core DESTINATION nonet COMPONENT python)
  install(FILES ${package}/_core.pyi DESTINATION nonet COMPONENT python)
else()
  file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/nonet nonet/*.py nonet/py.typed)
  file(MAKE_DIRECTORY ${package})
  foreach(module IN LISTS modules)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/nonet/${module} ${package}/${module} SYMBOLIC)
  endforeach()
endif()
