// What the studio asks of the engine. ../requests.js describes each request and its reply.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cluemill::studio {

/// Takes the JSON of news that comes before the reply.
using Tell = std::function<void(const std::string&)>;

/// The JSON of `{"reply": …}` or `{"error": …, "code": …}`. `bytes` are those of a file, for a request with
/// one.
std::string answer(std::string_view request, std::string_view bytes, const Tell& tell);

}  // namespace cluemill::studio
