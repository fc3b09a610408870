// The engine's API as the module cluemill._engine. Results cross as the JSON of their records.
#include <pybind11/stl.h>

#include <optional>

#include "cluemill/api/files.hpp"
#include "cluemill/api/text.hpp"
#include "cluemill/host/home.hpp"
#include "generation.hpp"
#include "solve_many.hpp"
#include "unlocked.hpp"

namespace cluemill::python {
namespace {

namespace py = pybind11;
using Text = const std::string&;
using Texts = const std::vector<std::string>&;
using Ends = std::optional<std::pair<double, double>>;
using Seed = std::optional<std::uint64_t>;

template <class Work>
auto unlocked(const api::Call& call, Work work) {
  std::optional<decltype(work(call))> result;
  run_unlocked(call, [&](const api::Call& running) { result.emplace(work(running)); });
  return std::move(result).value();
}

template <class Work>
py::str record(const api::Call& call, Work work) {
  return text_of(unlocked(call, [&](const api::Call& running) { return to_json(work(running)); }));
}

py::list texts_of(Texts texts) {
  py::list list;
  for (Text text : texts) list.append(text_of(text));
  return list;
}

std::optional<api::ScoreRange> range_of(const Ends& ends) {
  return ends ? std::optional(api::ScoreRange{ends->first, ends->second}) : std::nullopt;
}

py::dict info_of(const api::Type& type, Text tag) {
  const api::TypeInfo& info = type.info();
  const Language language = api::parse_language("lang", tag);
  using py::literals::operator""_a;
  return py::dict("name"_a = text_of(info.name), "title"_a = text_of(info.title.in(language)),
                  "rules"_a = text_of(type.rules(language)), "levels"_a = texts_of(info.levels),
                  "formats"_a = texts_of(info.formats), "empty_board"_a = text_of(info.empty_board));
}

void bind_requests(py::module_& module) {
  py::class_<api::Call>(module, "Call", py::module_local())
      .def(py::init([](Text lang, double timeout, int threads) {
        return api::Call{.language = api::parse_language("lang", lang),
                         .spelling = spell_as_keyword,
                         .timeout = timeout,
                         .threads = threads};
      }));
  py::class_<api::GenerateOptions>(module, "GenerateOptions", py::module_local())
      .def(py::init([](Texts levels, std::uint64_t count, Seed seed, const Ends& score, Text needs,
                       Text symmetry, bool unique, Text method, std::pair<std::uint32_t, std::uint32_t> shard,
                       const Ends& left, Text order, Texts exclude) {
        return api::GenerateOptions{levels,          count,  seed,
                                    range_of(score), needs,  symmetry,
                                    unique,          method, {shard.first, shard.second},
                                    range_of(left),  order,  exclude};
      }));
  py::class_<api::SolveOptions>(module, "SolveOptions", py::module_local())
      .def(py::init<Text, bool, std::uint64_t, Seed>());
  py::class_<api::Page>(module, "Page", py::module_local())
      .def(py::init<Text, Text, int, bool, bool, bool, bool, bool, int, bool>());
}

void bind_type(py::module_& module) {
  using Type = const api::Type&;
  using Call = const api::Call&;
  py::class_<api::Type>(module, "Type", py::module_local())
      .def(py::init([](Text name, Texts parameters, Texts folders) {
        return unlocked({}, [&](Call) { return api::library_in(folders).load(name, parameters); });
      }))
      .def("info", info_of)
      .def("solve",
           [](Type type, Text puzzle, const api::SolveOptions& options, Call call) {
             return record(call, [&](Call running) { return type.solve(puzzle, options, running); });
           })
      .def("solve_many", solve_many)
      .def("count",
           [](Type type, Text puzzle, Text solver, std::uint64_t limit, Call call) {
             return record(call, [&](Call running) { return type.count(puzzle, {solver, limit}, running); });
           })
      .def("rate",
           [](Type type, Text puzzle, Texts metrics, Call call) {
             return record(call, [&](Call running) { return type.rate(puzzle, metrics, running); });
           })
      .def("hint",
           [](Type type, Text position, Text from, bool move, Call call) {
             return record(call, [&](Call running) { return type.hint(position, {from, move}, running); });
           })
      .def("explain",
           [](Type type, Text position, Text from, bool group, Call call) {
             return record(
                 call, [&](Call running) { return type.explain(position, {from, false, group}, running); });
           })
      .def("check",
           [](Type type, Text puzzle, Text attempt, Call call) {
             return record(call, [&](Call running) { return type.check(puzzle, attempt, running); });
           })
      .def("draw",
           [](Type type, Text puzzle, Text format, const api::Page& page, Call call) {
             return py::bytes(
                 unlocked(call, [&](Call running) { return type.draw(puzzle, format, page, running); }));
           })
      .def("read",
           [](Type type, Text bytes, Call call) {
             py::list records;
             for (const api::Puzzle& one :
                  unlocked(call, [&](Call running) { return type.read(bytes, running); }))
               records.append(text_of(to_json(one)));
             return records;
           })
      .def("write", [](Type type, Texts puzzles, Text format, const api::Page& page, Call call) {
        return py::bytes(unlocked(call, [&](Call running) {
          std::vector<api::Puzzle> all;
          for (Text text : puzzles)
            for (api::Puzzle& one : type.read(text, running)) all.push_back(std::move(one));
          return type.write(all, format, page, running);
        }));
      });
}

}  // namespace
}  // namespace cluemill::python

PYBIND11_MODULE(_engine, module) {
  using namespace cluemill;
  using namespace python;
  prepare_process();
  module.attr("version") = CLUEMILL_VERSION;
  module.def("pin_home", pin_home);
  module.def("types", [](Texts folders) { return texts_of(api::library_in(folders).types()); });
  bind_requests(module);
  bind_type(module);
  py::class_<Generation>(module, "Generation", py::module_local())
      .def(py::init<const api::Type&, const api::GenerateOptions&, api::Call>())
      .def("take", [](Generation& generation) { return texts_of(generation.take()); })
      .def("stop", &Generation::stop);
}
