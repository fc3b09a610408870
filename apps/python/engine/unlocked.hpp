// The engine at work while Python goes on: without the interpreter's lock, but not deaf to Ctrl-C.
#pragma once

#include <pybind11/pybind11.h>
#include <unistd.h>

#include <functional>
#include <string>
#include <string_view>

#include "cluemill/api.hpp"

namespace cluemill::python {

/// Calls a function of Python's C API that may run Python code or take the lock. During the exit, Python ends
/// a daemon thread there by unwinding. Our frames hold Python's objects, so it waits for the end of the
/// process instead.
template <class Function, class... Arguments>
auto enter_python(Function function, Arguments... arguments) {
  try {
    return function(arguments...);
  } catch (...) {
    for (;;) pause();
  }
}

/// Throws what `function` raises.
pybind11::object call_python(pybind11::handle function, const pybind11::tuple& arguments);

/// Runs `work` without the lock. A signal's exception cancels it, and its notices become warnings.
void run_unlocked(api::Call call, const std::function<void(const api::Call&)>& work);

/// Runs `work`, which must not throw, without the lock.
void release_lock(const std::function<void()>& work);

/// While one lives, the process does not end: an exit cancels all work, and waits for it.
class AtWork {
 public:
  AtWork();
  ~AtWork();
  AtWork(const AtWork&) = delete;
  AtWork& operator=(const AtWork&) = delete;
};

/// Makes Error the package's exceptions, and sees to the exit and to forks.
void prepare_process();

std::string spell_as_keyword(std::string_view field, std::string_view value);
/// Stray bytes become U+FFFD.
pybind11::str text_of(std::string_view bytes);

}  // namespace cluemill::python
