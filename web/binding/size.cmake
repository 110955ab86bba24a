# Everyone who opens the player downloads nonet.wasm, so only the code that calls spend their time in is built
# for speed. -Oz is an eighth smaller than -Os, and takes twice as long over sets of cells.

foreach(target nonet_wasm nonet_formats nonet_engine)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()

# Adds FLAGS to the sources of `target` whose paths below src/ match `pattern`, and not EXCEPT.
function(nonet_compile_with target pattern)
  cmake_parse_arguments(PARSE_ARGV 2 given "" EXCEPT FLAGS)
  get_target_property(files ${target} SOURCES)
  list(FILTER files INCLUDE REGEX "/src/(${pattern})\\.cpp$")
  list(FILTER files EXCLUDE REGEX "/src/(${given_EXCEPT})\\.cpp$")
  # The precompiled headers serve all the same, since these flags only change the code that is generated.
  set_property(SOURCE ${files} TARGET_DIRECTORY ${target} APPEND PROPERTY
    COMPILE_OPTIONS ${given_FLAGS} -Xclang -fno-validate-pch)
endfunction()

set(wording ".*(writer|wording|phraser|proof_lines|proof_rows|breaches)")
set(checking "generate/(data_set|feasible|options|target|variants/recipe)")
set(deriving "rules/(digit_sets|equation|innies|network|tight_sums)")
nonet_compile_with(nonet_engine "(grid|search|logic|generate)/.*|${deriving}" EXCEPT "${wording}|${checking}" FLAGS -Os)
nonet_compile_with(nonet_engine "requests/step_fields" FLAGS -O2)
nonet_compile_with(nonet_formats "formats/(json/writer|line_kernels|read_one)" FLAGS -O2)

# Input is checked before these run, so they need no code to clean up after an exception. One that did pass
# through them would leak their memory, and none of them may catch one.
nonet_compile_with(nonet_engine "(search|logic|generate)/.*" FLAGS -fignore-exceptions
  EXCEPT "${checking}|generate/(generate|minimize|symmetry)|logic/(rate|technique)|search/(frontier|solve)")

# From -O2 on, Emscripten would run wasm-opt itself, and at -Oz it would link a slow memcpy.
target_link_options(nonet_wasm PRIVATE -O1 -sGLOBAL_BASE=1024)
find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
set(wasm $<TARGET_FILE_DIR:nonet_wasm>/nonet.wasm)
set(rewrite ${WASM_OPT} ${wasm} -o ${wasm}
  --enable-simd --enable-exception-handling --enable-nontrapping-float-to-int --enable-sign-ext)
add_custom_command(TARGET nonet_wasm POST_BUILD
  COMMAND ${rewrite} -O2 --low-memory-unused --zero-filled-memory
  COMMAND node ${CMAKE_CURRENT_LIST_DIR}/rank_functions.js ${wasm}
  COMMAND ${rewrite} --reorder-functions-by-name)
