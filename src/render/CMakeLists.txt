find_package(PkgConfig REQUIRED)
pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo>=1.50 cairo>=1.16)

nonet_sources(sources .)
nonet_library(render ${sources})
target_link_libraries(nonet_render PUBLIC nonet::formats PRIVATE PkgConfig::pangocairo)
