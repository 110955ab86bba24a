// Run-time choice among the copies of a kernel that Highway compiles. After HWY_EXPORT(kernel), call
// NONET_DISPATCH(kernel)(arguments). Highway's own dispatch would do, but for NONET_SIMD: forcing a
// target there changes it for every other user of Highway in the process.
#pragma once

#include <hwy/highway.h>

#include <cstddef>

namespace nonet {

/// Where the path in use stands in a table made by HWY_EXPORT.
std::size_t simd_table_index();

}  // namespace nonet

#define NONET_DISPATCH(kernel) (*HWY_DISPATCH_TABLE(kernel)[::nonet::simd_table_index()])
