// A book file, printed to a PDF file.
#include "cluemill/tasks/book.hpp"

#include <filesystem>

#include "cluemill/api/tasks.hpp"
#include "destination.hpp"

namespace cluemill::api {

void make_book(const Library& library, const BookOptions& options, const Files& files, const Call& call) {
  run(call, [&](Running& running) {
    BookRequest request{.file = options.file,
                        .overrides = options.parameters,
                        .save = options.save,
                        .threads = running.threads(),
                        .timeout = call.timeout};
    if (options.seed) request.overrides.push_back("seed=" + std::to_string(running.seed(options.seed)));
    if (options.language) request.overrides.push_back("lang=" + language_tag(*options.language));
    request.progress = [&](std::size_t ready, std::size_t all) {
      running.progress({ready, static_cast<double>(ready) / all});
    };
    request.notify = [&](const Message& message) { running.notice(message); };

    const std::string stem = options.file == "-" ? "book" : std::filesystem::path(options.file).stem();
    const std::string path = files.output.empty() ? stem + ".pdf" : files.output;
    choose_format(files.format, path, {"pdf"});
    Target target(running, files, path);
    const Message output = Message::field("output");
    if (target.output.is_terminal())
      throw Error(ErrorCode::bad_request, tr("a pdf is not for a terminal; name a file with {}", output));
    if (options.file != "-" && target.output.replaces(options.file))
      throw Error(ErrorCode::bad_request,
                  tr("{} is the book file itself; name another with {}", path, output));

    request.reads = [&](const std::string& input) { target.inputs.push_back(input); };
    target.finish(cluemill::make_book(Catalogue(library.plugin_path()), request).pdf);
    if (files.output.empty()) running.notice(tr("wrote {}", path));
  });
}

}  // namespace cluemill::api
