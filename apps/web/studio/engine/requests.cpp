#include "requests.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <vector>

#include "cluemill/api/pictures.hpp"
#include "cluemill/api/screen.hpp"
#include "cluemill/api/text.hpp"

namespace cluemill::studio {
namespace {

using Json = nlohmann::json;
using Texts = std::vector<std::string>;

std::string text_of(const Json& data) { return data.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// Each is kept, with the plugin that it has started.
const api::Type& type_named(const std::string& name) {
  static std::map<std::string, api::Type> loaded;
  const auto found = loaded.find(name);
  return found != loaded.end() ? found->second
                               : loaded.emplace(name, api::Library().load(name)).first->second;
}

struct Request {
  const Json& fields;
  std::string_view bytes;
  const Tell& tell;
  const api::Call& call;

  std::string text(const char* field) const { return fields.value(field, ""); }
  bool flag(const char* field) const { return fields.value(field, false); }
  api::Type type() const {
    const Texts parameters = fields.value("parameters", Texts());
    return parameters.empty() ? type_named(text("type")) : api::Library().load(text("type"), parameters);
  }
  api::Page page() const {
    const Json& page = fields.at("page");
    return {.title = page.value("title", ""),
            .paper = page.value("paper", "A4"),
            .per_page = page.value("perPage", 0),
            .large_print = page.value("largePrint", false),
            .answers = page.value("answers", true),
            .black_only = page.value("blackOnly", false),
            .class_set = page.value("classSet", false)};
  }
};

Json types(const Request& request) {
  const Language language = request.call.language;
  Json all = Json::array();
  for (const std::string& name : request.fields.value("only", api::Library().types())) {
    const api::Type& type = type_named(name);
    all.push_back({{"name", name},
                   {"plugin", type.info().plugin},
                   {"title", type.info().title.in(language)},
                   {"rules", type.rules(language)},
                   {"levels", type.info().levels},
                   {"levelTitles", api::level_titles(type, language)},
                   {"blank", type.info().empty_board}});
  }
  return all;
}

/// A type does not declare its sizes, so they are found by trying.
Json sizes(const Request& request) {
  Json found{{"sizes", Json::array()}, {"usual", 0}};
  for (const int size : request.fields.at("among")) {
    try {
      const api::Type sized = api::Library().load(request.text("type"), {"size=" + std::to_string(size)});
      found["sizes"].push_back(size);
      if (sized.info().empty_board == request.type().info().empty_board) found["usual"] = size;
    } catch (const Error&) {
      continue;
    }
  }
  return found;
}

Json generate(const Request& request) {
  const api::GenerateOptions options{.levels = request.fields.at("levels"),
                                     .count = request.fields.at("count"),
                                     .seed = request.fields.at("seed").get<std::uint64_t>()};
  const auto tell = [&](const api::Puzzle& made) { request.tell("{\"news\":" + api::to_json(made) + '}'); };
  return request.type().generate(options, request.call, tell).shortfalls;
}

Json picture(const Request& request) {
  const api::Pictured made = api::generate_from_picture(request.type(), request.bytes, "", request.call);
  return {{"record", Json::parse(api::to_json(made.puzzle))}, {"changed", made.changed.size()}};
}

Json read(const Request& request) {
  Json all = Json::array();
  for (const api::Puzzle& puzzle : request.type().read(request.bytes, request.call)) {
    if (all.size() == request.fields.at("most")) break;
    all.push_back(
        {{"record", Json::parse(api::to_json(puzzle))}, {"line", puzzle.line}, {"error", puzzle.error}});
  }
  return all;
}

Json judge(const Request& request) {
  const api::Type type = request.type();
  const api::Solved solved = type.solve(request.bytes, {.seed = 1}, request.call);
  Json judged{
      {"status", api::name_of(solved.status)}, {"error", solved.error}, {"solution", solved.solution}};
  if (!solved.ok() || type.info().levels.empty()) return judged;
  if (const api::Rated rated = type.rate(request.bytes, {}, request.call); rated.ok())
    judged.update({{"level", rated.level}, {"score", rated.score}});
  return judged;
}

/// The latest are kept, since their pictures are asked for one by one.
const std::vector<api::PicturedStep>& steps_of(const Request& request) {
  static std::string latest;
  static std::vector<api::PicturedStep> steps;
  if (std::string key = request.text("type") + request.text("language") + std::string(request.bytes);
      key != latest) {
    steps = api::pictured_steps(request.type(), request.bytes, request.call);
    latest = std::move(key);
  }
  return steps;
}

Json explain(const Request& request) {
  Json all = Json::array();
  for (const api::PicturedStep& step : steps_of(request))
    all.push_back({{"name", step.technique}, {"text", step.text}});
  return all;
}

Json draw_step(const Request& request) { return steps_of(request).at(request.fields.at("step")).picture(); }

Json draw(const Request& request) {
  return request.type().draw(request.bytes, "svg", {.answers = false, .bare = true}, request.call);
}

Json write(const Request& request) {
  const api::Type type = request.type();
  return type.write(type.read(request.bytes, request.call), request.text("format"), request.page(),
                    request.call);
}

Json pages(const Request& request) {
  const api::Type type = request.type();
  return api::svg_pages(type, type.read(request.bytes, request.call), request.page(), request.call);
}

Json play(const Request& request) {
  return Json::parse(api::player_data(request.type(), request.bytes, request.flag("answer"), request.call));
}

Json verdict(const Request& request) {
  return Json::parse(api::player_verdict(request.type(), request.bytes, request.text("position"),
                                         request.flag("steps"), request.call));
}

}  // namespace

std::string answer(std::string_view request, std::string_view bytes, const Tell& tell) {
  static const std::map<std::string, Json (*)(const Request&)> handlers{
      {"types", types}, {"sizes", sizes},     {"generate", generate},  {"picture", picture}, {"read", read},
      {"judge", judge}, {"explain", explain}, {"drawStep", draw_step}, {"draw", draw},       {"write", write},
      {"pages", pages}, {"play", play},       {"verdict", verdict}};
  api::Call call;
  Texts notices;
  call.notice = [&](const Message& notice) { notices.push_back(notice.in(call.language)); };
  try {
    const Json fields = Json::parse(request);
    call.language = api::parse_language("language", fields.value("language", "en"));
    call.timeout = fields.value("timeout", 0.0);
    Json reply = handlers.at(fields.at("ask"))({fields, bytes, tell, call});
    return text_of({{"reply", std::move(reply)}, {"notices", notices}});
  } catch (const Error& error) {
    return text_of({{"error", error.message().in(api::language_for_messages(call.language))},
                    {"code", name_of(error.code())}});
  } catch (const std::exception& error) {
    return text_of({{"error", error.what()}, {"code", "broken"}});
  }
}

}  // namespace cluemill::studio
