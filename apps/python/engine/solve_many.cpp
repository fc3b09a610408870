#include "solve_many.hpp"

#include <structmember.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "unlocked.hpp"

namespace cluemill::python {
namespace {

namespace py = pybind11;

/// A small lot stays in the cache, and a large one is worth starting threads for.
std::size_t lot_size(const api::Call& call) { return call.threads == 1 ? 1 << 12 : 1 << 15; }

bool is_plain_str(py::handle value) {
  return PyUnicode_CheckExact(value.ptr()) && PyUnicode_IS_COMPACT_ASCII(value.ptr());
}

/// Its record is its status and solver, and else only its puzzle and solution.
bool is_usual(const api::Solved& one) {
  return one.ok() && one.fields.empty() && one.solutions.empty() && !one.complete && !one.generations &&
         !one.cost && !one.fitness;
}

/// Makes instances without calling the class.
class Maker {
 public:
  explicit Maker(const py::type& kind)
      : kind_(reinterpret_cast<PyTypeObject*>(kind.ptr())),
        source_(offset_of(kind, "_source")),
        puzzle_(offset_of(kind, "_puzzle")),
        place_(offset_of(kind, "_place")) {}

  py::object whole(std::string_view record) const {
    py::object made = make();
    fill(made, source_, text_of(record));
    return made;
  }

  py::object usual(const py::object& like, py::object puzzle, std::size_t place) {
    while (numbers_.size() <= place) numbers_.emplace_back(numbers_.size());
    py::object made = make();
    fill(made, source_, like);
    fill(made, puzzle_, std::move(puzzle));
    fill(made, place_, numbers_[place]);
    return made;
  }

 private:
  static Py_ssize_t offset_of(const py::type& kind, const char* slot) {
    const py::object member = kind.attr(slot);
    if (!Py_IS_TYPE(member.ptr(), &PyMemberDescr_Type)) throw py::type_error("this class lacks a slot");
    return reinterpret_cast<PyMemberDescrObject*>(member.ptr())->d_member->offset;
  }

  static void fill(const py::object& made, Py_ssize_t offset, py::object value) {
    *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(made.ptr()) + offset) = value.release().ptr();
  }

  /// It can be in no cycle, so the collector is not told of it.
  py::object make() const {
    auto made = py::reinterpret_steal<py::object>(PyObject_GC_New(PyObject, kind_));
    if (!made) throw py::error_already_set();
    std::fill_n(reinterpret_cast<char*>(made.ptr()) + sizeof(PyObject),
                kind_->tp_basicsize - sizeof(PyObject), 0);
    return made;
  }

  PyTypeObject* kind_;
  Py_ssize_t source_;
  Py_ssize_t puzzle_;
  Py_ssize_t place_;
  std::vector<py::int_> numbers_;
};

/// So many puzzles as are solved at once. Its memory serves one lot after another.
class Lot {
 public:
  /// False where there are no more.
  bool take(const py::iterator& rest, std::size_t most, const py::function& text_of_puzzle) {
    given_.clear();
    for (PyObject* next = nullptr;
         given_.size() < most && (next = enter_python(PyIter_Next, rest.ptr())) != nullptr;)
      given_.push_back(py::reinterpret_steal<py::object>(next));
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw py::error_already_set();

    constexpr std::size_t ahead = 8;  // The texts lie scattered in memory.
    if (texts_.size() < given_.size()) texts_.resize(given_.size());
    for (std::size_t index = 0; index < given_.size(); ++index) {
      const auto* later =
          reinterpret_cast<const char*>(given_[std::min(index + ahead, given_.size() - 1)].ptr());
      for (const int line : {0, 64, 128}) __builtin_prefetch(later + line);
      py::object& one = given_[index];
      if (is_plain_str(one))
        texts_[index].assign(static_cast<const char*>(PyUnicode_DATA(one.ptr())),
                             PyUnicode_GET_LENGTH(one.ptr()));
      else
        texts_[index] =
            call_python(text_of_puzzle, py::make_tuple(std::exchange(one, {}))).cast<std::string>();
    }
    return !given_.empty();
  }

  /// Without the lock.
  void solve(const api::Type& type, const api::SolveOptions& options, const api::Call& call) {
    runs_.clear();
    solutions_.clear();
    api::Solved first;  // of the latest run
    bool open = false;
    std::size_t index = 0;
    type.solve_many(std::span(texts_).first(given_.size()), options, call, [&](const api::Solved& one) {
      const bool usual = given_[index] && is_usual(one) && one.puzzle == texts_[index];
      ++index;
      if (open && usual && one.status == first.status && one.solver == first.solver &&
          one.solution.size() == first.solution.size()) {
        ++runs_.back().followers;
        solutions_ += one.solution;
        return;
      }
      runs_.push_back({to_json(one), one.solution.size()});
      open = usual;
      if (open) first = one;
    });
  }

  void append_to(py::list& list, Maker& maker) {
    // The collector would go through the growing list again and again.
    const std::unique_ptr<void, void (*)(void*)> paused(PyGC_Disable() != 0 ? this : nullptr,
                                                        [](void*) { PyGC_Enable(); });
    std::string_view solutions = solutions_;
    auto puzzle = given_.begin();
    for (const auto& [record, length, followers] : runs_) {
      const py::object first = maker.whole(record);
      list.append(first);
      ++puzzle;
      if (followers == 0) continue;
      const py::tuple like =
          py::make_tuple(first, py::bytes(solutions.substr(0, length * followers)), length);
      solutions.remove_prefix(length * followers);
      for (std::size_t place = 0; place < followers; ++place)
        if (PyList_Append(list.ptr(), maker.usual(like, std::move(*puzzle++), place).ptr()) != 0)
          throw py::error_already_set();
    }
  }

 private:
  /// A result, and those after it that differ from it only in their puzzle and solution.
  struct Run {
    std::string record;
    std::size_t length;  // of each solution
    std::size_t followers = 0;
  };

  std::vector<py::object> given_;  // null where it is not a plain str
  std::vector<std::string> texts_;
  std::vector<Run> runs_;
  std::string solutions_;  // of the followers
};

}  // namespace

py::list solve_many(const api::Type& type, const py::iterator& puzzles, const api::SolveOptions& options,
                    const api::Call& call, const py::type& kind, const py::function& text_of_puzzle) {
  Maker maker(kind);
  py::list results;
  for (Lot lot; lot.take(puzzles, lot_size(call), text_of_puzzle);) {
    run_unlocked(call, [&](const api::Call& running) { lot.solve(type, options, running); });
    lot.append_to(results, maker);
  }
  return results;
}

}  // namespace cluemill::python
