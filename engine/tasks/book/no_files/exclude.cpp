#include "tasks/book/exclude.hpp"

#include "cluemill/support/error.hpp"

namespace cluemill::tasks {

std::shared_ptr<const Exclusions> read_exclusions(const Catalogue& /*catalogue*/,
                                                  const std::vector<std::string>& paths,
                                                  const std::vector<const PuzzleType*>& /*types*/,
                                                  const std::function<void(const std::string&)>& /*reads*/) {
  if (paths.empty()) return nullptr;
  throw Error(ErrorCode::unsupported,
              tr("{} names files, which a build without files cannot read", Message::field("exclude")));
}

}  // namespace cluemill::tasks
