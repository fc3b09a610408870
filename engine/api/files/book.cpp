// A book file, printed to a PDF file, and its cover to another.
#include "cluemill/tasks/book.hpp"

#include <filesystem>

#include "cluemill/api/tasks.hpp"
#include "destination.hpp"

namespace cluemill::api {
namespace {

namespace fs = std::filesystem;

/// `field` is the one that names the path.
void check_target(const Target& target, const std::string& path, std::string_view field,
                  const BookOptions& options) {
  if (target.output.is_terminal())
    throw Error(ErrorCode::bad_request,
                tr("a pdf is not for a terminal; name a file with {}", Message::field(field)));
  if (options.file != "-" && target.output.replaces(options.file))
    throw Error(ErrorCode::bad_request,
                tr("{} is the book file itself; name another with {}", path, Message::field(field)));
}

}  // namespace

void make_book(const Library& library, const BookOptions& options, const Files& files, const Call& call) {
  run(call, [&](Running& running) {
    BookRequest request{.file = options.file,
                        .overrides = options.parameters,
                        .save = options.save,
                        .threads = running.threads(),
                        .timeout = call.timeout,
                        .cover = !options.cover.empty(),
                        .exclude = options.exclude};
    if (options.seed) request.overrides.push_back("seed=" + std::to_string(running.seed(options.seed)));
    if (options.language) request.overrides.push_back("lang=" + language_tag(*options.language));
    request.progress = [&](std::size_t ready, std::size_t all) {
      running.progress({ready, static_cast<double>(ready) / all});
    };
    request.notify = [&](const Message& message) { running.notice(message); };

    const std::string stem = options.file == "-" ? "book" : fs::path(options.file).stem();
    const std::string path = files.output.empty() ? stem + ".pdf" : files.output;
    choose_format(files.format, path, {"pdf"});
    Target target(running, files, path);
    check_target(target, path, "output", options);
    std::optional<Target> cover;
    if (request.cover) {
      choose_format(files.format, options.cover, {"pdf"});
      if (std::error_code absent; fs::weakly_canonical(fs::absolute(path), absent) ==
                                  fs::weakly_canonical(fs::absolute(options.cover), absent))
        throw Error(ErrorCode::bad_request,
                    tr("{} would hold both the book and its cover; name another with {}", path,
                       Message::field("cover")));
      check_target(cover.emplace(running, files, options.cover), options.cover, "cover", options);
    }

    request.reads = [&](const std::string& input) { target.inputs.push_back(input); };
    const PrintedBook printed = cluemill::make_book(Catalogue(library.plugin_path()), request);
    target.finish(printed.pdf);
    if (cover) {
      cover->inputs = target.inputs;
      cover->finish(printed.cover);
    }
    if (files.output.empty()) running.notice(tr("wrote {}", path));
  });
}

}  // namespace cluemill::api
