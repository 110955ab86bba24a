find_package(nlohmann_json 3.11 REQUIRED)

nonet_sources(sources .)
nonet_library(formats ${sources})
target_link_libraries(nonet_formats
  PUBLIC nonet::engine nlohmann_json::nlohmann_json
  PRIVATE $<BUILD_INTERFACE:nonet_kernels>)
