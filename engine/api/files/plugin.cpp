// Starting and checking a plugin.
#include "api/worker.hpp"
#include "cluemill/api/tasks.hpp"
#include "cluemill/tasks/check.hpp"
#include "cluemill/tasks/scaffold.hpp"

namespace cluemill::api {

void new_plugin(const std::string& name, const std::string& folder) { scaffold_plugin(name, folder); }

Summary check_plugin(const Type& type, const PluginCheckOptions& options,
                     const std::function<void(const std::string&)>& take, const Call& call) {
  return run(call, [&](Running& running) {
    check_range("count", options.count, 1, most_checked);
    const CheckRequest request{.count = options.count,
                               .seed = running.seed(options.seed),
                               .timeout = call.timeout,
                               .progress = [&](const Verdict& verdict) {
                                 const auto hushed = running.hush();
                                 if (take) take(running.worded(verdict.message()));
                               }};
    return Summary{check_type(type.loaded().type, request).passed()};
  });
}

}  // namespace cluemill::api
