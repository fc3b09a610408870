// Pointers from C libraries, released when they go.
#pragma once

#include <glib-object.h>

#include <memory>

namespace cluemill::draw {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* owned) const {
    Release(owned);
  }
};

template <class T, auto Release = g_object_unref>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace cluemill::draw
