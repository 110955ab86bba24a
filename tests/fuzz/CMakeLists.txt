# A project of its own, since libFuzzer needs Clang and the readers need little of the engine. See ./dev fuzz.
cmake_minimum_required(VERSION 3.25)
project(nonet_fuzz LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(root ${PROJECT_SOURCE_DIR}/../..)

include(${root}/cmake/targets.cmake)
include(${root}/cmake/highway.cmake)
find_package(nlohmann_json REQUIRED)
find_package(EXPAT REQUIRED)
include(${root}/cmake/host.cmake)

nonet_sources(sources ${root}/src/platform ${root}/src/grid ${root}/src/rules ${root}/src/magic ${root}/src/formats ${root}/src/files)
list(FILTER sources EXCLUDE REGEX "/src/formats/(picture/|json/(solutions|step_reader))")
# What little the readers and writers need of other rooms.
set(borrowed formats/picture/text_grid formats/picture/geometry requests/fields search/breaches search/narrow search/status)
list(TRANSFORM borrowed REPLACE "(.+)" "${root}/src/\\1.cpp")
add_library(readers STATIC ${sources} ${borrowed})
nonet_defaults(readers)
nonet_precompile(readers)
target_include_directories(readers PUBLIC ${root}/include ${root}/src)
target_compile_definitions(readers PUBLIC _GLIBCXX_ASSERTIONS PRIVATE NONET_VERSION="fuzz")
# Checking each pointer would take much of the time, to find what AddressSanitizer does.
set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
  -fno-sanitize=null,alignment,pointer-overflow,object-size,vptr,function,nonnull-attribute)
# Tracing comparisons would take a third of the time, to learn the words that words.dict gives.
target_compile_options(readers PUBLIC -O2 -gline-tables-only ${checks} -fno-sanitize-coverage=trace-cmp,stack-depth)
target_link_options(readers PUBLIC ${checks})
target_link_libraries(readers PUBLIC nonet_host PRIVATE nonet_kernels nlohmann_json::nlohmann_json EXPAT::EXPAT)

foreach(name puzzles matrices)
  add_executable(fuzz_${name} ${name}_fuzzer.cpp)
  nonet_defaults(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE readers)
endforeach()

# Recipes reach most of the library. What reads them is checked, and the rest comes from the ordinary build.
if(NONET_BUILD)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo libqpdf libturbojpeg libcmark-gfm)
  find_package(tomlplusplus CONFIG REQUIRED)
  set(checked render/recipe/keys render/recipe/print_options render/recipe/recipe render/paper render/printer
    requests/options requests/generate)
  list(TRANSFORM checked REPLACE "(.+)" "${root}/src/\\1.cpp")
  add_executable(fuzz_recipes recipes_fuzzer.cpp ${checked})
  nonet_defaults(fuzz_recipes)
  target_link_libraries(fuzz_recipes PRIVATE ${NONET_BUILD}/src/render/libnonet_render.a readers
    ${NONET_BUILD}/src/formats/libnonet_formats.a ${NONET_BUILD}/libnonet_engine.a
    PkgConfig::drawing tomlplusplus::tomlplusplus hwy::hwy)
  # That build's C++ library, which stands beside these, may be newer than Clang's.
  target_link_directories(fuzz_recipes PRIVATE ${drawing_LIBRARY_DIRS})
endif()
