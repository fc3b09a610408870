// The parts of the player's data, in the forms that apps/web/player/data.js describes.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "cluemill/model/scene.hpp"

namespace cluemill {
class Explainer;
}

namespace cluemill::draw {

using Json = nlohmann::json;

/// Bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& data) {
  return data.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Values, class Write>
Json json_list(const Values& values, Write write) {
  Json::array_t all;
  all.reserve(values.size());
  for (const auto& value : values) all.push_back(write(value));
  return all;
}

inline Json mark_data(Mark one) { return Json::array({one.cell, one.symbol}); }

Json scene_data(Workspace& workspace, std::string_view layout, const Scene& scene);

/// The `Path` of the explainer's steps: to the end, or else up to the first that writes on the board.
Json path_data(Workspace& workspace, std::string_view puzzle, Explainer& explainer, bool whole);

}  // namespace cluemill::draw
