# What every target needs when the build is for WebAssembly.

add_compile_options(-msimd128 -mnontrapping-fptoint -fwasm-exceptions -fno-rtti -flto)
add_link_options(-fwasm-exceptions)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# Header-only libraries are borrowed from the host. Their folder may also hold the host's C library, so it is
# searched after Emscripten's own.
list(APPEND CMAKE_PREFIX_PATH /usr/local /usr)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
set(CMAKE_INCLUDE_SYSTEM_FLAG_CXX "-idirafter ")
