#pragma once

#include <memory>

namespace nonet::print {

template <auto kRelease>
struct Releaser {
  void operator()(auto* object) const { kRelease(object); }
};

/// Owns an object of a C library.
template <class Object, auto kRelease>
using Handle = std::unique_ptr<Object, Releaser<kRelease>>;

}  // namespace nonet::print
