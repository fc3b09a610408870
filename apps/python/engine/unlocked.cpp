#include "unlocked.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

#include "cluemill/support/budget.hpp"

namespace cluemill::python {
namespace {

namespace py = pybind11;
using Clock = std::chrono::steady_clock;

std::atomic<int> at_work = 0;
/// The only one that Python gives signals to.
unsigned long main_thread = 0;
py::handle errors;  // the package's module, kept for good

void take_lock(PyThreadState* thread) { enter_python(PyEval_RestoreThread, thread); }

/// The static objects of the engine and its plugins are about to go.
void stop_all_work() {
  interrupt();
  const auto deadline = Clock::now() + std::chrono::seconds(2);
  while (at_work > 0 && Clock::now() < deadline) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void raise_as_ours(
    std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's type
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    const py::object raised =
        call_python(errors.attr("error_of"),
                    py::make_tuple(text_of(name_of(error.code())),
                                   text_of(error.message().in(Language::english, spell_as_keyword))));
    PyErr_SetObject(py::type::of(raised).ptr(), raised.ptr());
  }
}

}  // namespace

AtWork::AtWork() { ++at_work; }
AtWork::~AtWork() { --at_work; }

py::object call_python(py::handle function, const py::tuple& arguments) {
  PyObject* result = enter_python(PyObject_CallObject, function.ptr(), arguments.ptr());
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

void release_lock(const std::function<void()>& work) {
  PyThreadState* const thread = PyEval_SaveThread();
  work();
  take_lock(thread);
}

void run_unlocked(api::Call call, const std::function<void(const api::Call&)>& work) {
  constexpr std::chrono::milliseconds between_looks{50};
  PyThreadState* const thread = PyThreadState_Get();
  bool signalled = false;
  std::vector<std::string> notices;
  call.cancel.emplace();
  call.notice = [&](const Message& notice) {
    notices.push_back(notice.in(Language::english, spell_as_keyword));
  };
  call.progress = [&, next = Clock::now() + between_looks](const api::Progress&) mutable {
    if (PyThread_get_thread_ident() != main_thread || signalled || Clock::now() < next) return;
    take_lock(thread);
    signalled = PyErr_CheckSignals() != 0;
    PyEval_SaveThread();
    if (signalled) call.cancel->cancel();
    next = Clock::now() + between_looks;
  };

  std::exception_ptr failure;
  release_lock([&] {
    try {
      const AtWork counted;
      work(call);
    } catch (...) {
      failure = std::current_exception();
    }
  });
  if (signalled) throw py::error_already_set();
  if (failure) std::rethrow_exception(failure);
  for (const std::string& notice : notices) call_python(errors.attr("warn"), py::make_tuple(text_of(notice)));
}

void prepare_process() {
  errors = py::module_::import("cluemill._errors").release();
  py::register_local_exception_translator(raise_as_ours);
  Py_AtExit(stop_all_work);
  main_thread = py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  pthread_atfork(nullptr, nullptr, [] {
    at_work = 0;
    main_thread = PyThread_get_thread_ident();
  });
}

std::string spell_as_keyword(std::string_view field, std::string_view value) {
  if (field == "parameters") return value.empty() ? "load()" : "load(…, " + std::string(value) + ')';
  return std::string(field == "from" ? "puzzle" : field) + (value.empty() ? "" : "=") + std::string(value);
}

py::str text_of(std::string_view bytes) {
  PyObject* text = PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace");
  if (text == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(text);
}

}  // namespace cluemill::python
