find_package(EXPAT REQUIRED)
find_package(miniz CONFIG REQUIRED)

nonet_sources(sources .)
nonet_library(files ${sources})
target_link_libraries(nonet_files PUBLIC nonet::formats PRIVATE EXPAT::EXPAT miniz::miniz)
