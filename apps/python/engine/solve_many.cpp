#include "solve_many.hpp"

#include <structmember.h>

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "unlocked.hpp"

namespace cluemill::python {
namespace {

namespace py = pybind11;

constexpr std::size_t most_at_once = 1 << 15;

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
        like_(offset_of(kind, "_like")),
        puzzle_(offset_of(kind, "_puzzle")),
        solution_(offset_of(kind, "_solution")) {}

  py::object whole(std::string_view record) const {
    py::object made = make();
    fill(made, source_, text_of(record));
    fill(made, like_, py::none());
    return made;
  }

  py::object usual(const py::object& like, py::object puzzle, std::string_view solution) const {
    py::object made = make();
    fill(made, like_, like);
    fill(made, puzzle_, std::move(puzzle));
    fill(made, solution_, text_of(solution));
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

  /// It can be in no cycle, so the collector need not walk it.
  py::object make() const {
    auto made = py::reinterpret_steal<py::object>(kind_->tp_alloc(kind_, 0));
    if (!made) throw py::error_already_set();
    PyObject_GC_UnTrack(made.ptr());
    return made;
  }

  PyTypeObject* kind_;
  Py_ssize_t source_;
  Py_ssize_t like_;
  Py_ssize_t puzzle_;
  Py_ssize_t solution_;
};

/// So many puzzles as are solved at once. Its memory serves one lot after another.
class Lot {
 public:
  /// False where there are no more.
  bool take(const py::iterator& rest, const py::function& text_of_puzzle) {
    given_.clear();
    while (given_.size() < most_at_once) {
      auto next = py::reinterpret_steal<py::object>(PyIter_Next(rest.ptr()));
      if (!next) break;
      if (texts_.size() == given_.size()) texts_.emplace_back();
      if (is_plain_str(next))
        texts_[given_.size()].assign(static_cast<const char*>(PyUnicode_DATA(next.ptr())),
                                     PyUnicode_GET_LENGTH(next.ptr()));
      else
        texts_[given_.size()] = text_of_puzzle(std::exchange(next, {})).cast<std::string>();
      given_.push_back(std::move(next));
    }
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw py::error_already_set();
    return !given_.empty();
  }

  /// Without the lock.
  void solve(const api::Type& type, const api::SolveOptions& options, const api::Call& call) {
    results_.clear();
    bytes_.clear();
    api::Solved like;
    type.solve_many(std::span(texts_).first(given_.size()), options, call, [&](const api::Solved& one) {
      const std::size_t index = results_.size();
      const bool usual = given_[index] && is_usual(one) && one.puzzle == texts_[index];
      const bool same = usual && one.status == like.status && one.solver == like.solver;
      if (usual && !same) like = one;
      same ? bytes_.append(one.solution) : bytes_.append(to_json(one));
      results_.push_back({bytes_.size(), same    ? Form::solution
                                         : usual ? Form::first_of_its_like
                                                 : Form::record});
    });
  }

  void append_to(const py::list& list, const Maker& maker) {
    // The collector would go through the growing list again and again.
    const std::unique_ptr<void, void (*)(void*)> paused(PyGC_Disable() != 0 ? this : nullptr,
                                                        [](void*) { PyGC_Enable(); });
    py::object like;
    std::size_t at = 0;
    for (std::size_t index = 0; index < results_.size(); at = results_[index++].end) {
      const auto [end, form] = results_[index];
      const std::string_view bytes = std::string_view(bytes_).substr(at, end - at);
      const py::object made =
          form == Form::solution ? maker.usual(like, std::move(given_[index]), bytes) : maker.whole(bytes);
      if (form == Form::first_of_its_like) like = made.attr("as_dict")();
      if (PyList_Append(list.ptr(), made.ptr()) != 0) throw py::error_already_set();
    }
  }

 private:
  enum class Form : std::uint8_t { record, first_of_its_like, solution };

  struct Result {
    std::size_t end;  // of its bytes
    Form form;
  };

  std::vector<py::object> given_;  // null where it is not a plain str
  std::vector<std::string> texts_;
  std::vector<Result> results_;
  std::string bytes_;
};

}  // namespace

py::list solve_many(const api::Type& type, const py::iterable& puzzles, const api::SolveOptions& options,
                    const api::Call& call, const py::type& kind, const py::function& text_of_puzzle) {
  const Maker maker(kind);
  const py::iterator rest = py::iter(puzzles);
  py::list results;
  for (Lot lot; lot.take(rest, text_of_puzzle);) {
    run_unlocked(call, [&](const api::Call& running) { lot.solve(type, options, running); });
    lot.append_to(results, maker);
  }
  return results;
}

}  // namespace cluemill::python
