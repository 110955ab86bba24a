nonet_sources(sources .)

if(EMSCRIPTEN)
  add_executable(nonet_wasm ${sources})
  set_target_properties(nonet_wasm PROPERTIES OUTPUT_NAME nonet)
  target_link_options(nonet_wasm PRIVATE
    --no-entry -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_FUNCTIONS=_nonet_call,_malloc,_free)
  include(size.cmake)
else()
  # The binding is plain C++, so that the native compiler and clang-tidy can check it.
  add_library(nonet_wasm OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
nonet_defaults(nonet_wasm)
target_link_libraries(nonet_wasm PRIVATE nonet::formats)
