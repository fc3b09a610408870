// count: one puzzle, or a stream.
#include "cluemill/search/count.hpp"

#include "jobs.hpp"
#include "solving.hpp"

namespace cluemill::api {
namespace {

/// With `threads` of 0 it counts as one puzzle of many does; the two ways share a job among shards
/// differently.
void count_solutions(Workspace& workspace, const Search& how, std::string_view marks, Counted& result) {
  const Solve request{
      .method = how.method, .limit = how.limit, .shard = how.shard, .keep = false, .marks = marks};
  const Solutions found = how.threads > 0 ? count_on_threads(workspace, result.puzzle, request, how.threads)
                                          : solve(workspace, result.puzzle, request);
  result.count = found.count;
  result.complete = found.complete;
  result.status = found.count == 0                         ? Status::none
                  : found.count > 1                        ? Status::multiple
                  : found.complete && how.shard.parts == 1 ? Status::unique
                                                           : Status::solved;
}

class CountTask : public Task {
 public:
  CountTask(Workspace& workspace, Search how) : workspace_(workspace), how_(std::move(how)) {}

  void run(const InputPuzzle& input, std::size_t /*place*/, Reply& reply) override {
    result_.puzzle = input.puzzle;
    count_solutions(workspace_, how_, input.marks, result_);
    if (reply.form() == Form::records) return reply.record(workspace_, result_, std::nullopt);
    if (reply.form() == Form::line)
      reply.out() += std::to_string(result_.count);
    else
      reply.write(at_place(reply.place(), count_in_words(result_.count, result_.complete, how_.shard)));
    reply.out() += '\n';
  }

 private:
  Workspace& workspace_;
  const Search how_;
  Counted result_;
};

}  // namespace

Search count_request(const CountOptions& options, int threads) {
  check_shard(options.shard);
  return {.method = search_method(options.solver),
          .limit = options.limit > 0 ? options.limit : no_limit,
          .shard = options.shard,
          .threads = threads};
}

Message count_in_words(std::uint64_t count, bool complete, Shard shard) {
  Message words = count == 1 ? tr("{} solution", count) : tr("{} solutions", count);
  if (!complete) words = tr("at least {}", words);
  return shard.parts == 1 ? words : tr("{} in shard {}/{}", words, shard.part + 1, shard.parts);
}

Job count_job(Running& running, const CountOptions& options, bool own_threads) {
  return {.fields = counted_fields(),
          .make_task = [how = count_request(options, own_threads ? running.threads() : 0)](
                           Worker& worker) { return std::make_unique<CountTask>(worker.workspace, how); },
          .own_threads = own_threads};
}

Counted Type::count(std::string_view puzzle, const CountOptions& options, const Call& call) const {
  return run(call, [&](Running& running) {
    Search how = count_request(options, 0);
    const auto worker = loaded_->lend(call);
    return answer_one<Counted>(*worker, puzzle, running,
                               [&](Worker& own, Counted& result, std::string_view marks) {
                                 // To split a search costs far more than to count a puzzle that has givens.
                                 if (result.puzzle == info().empty_board) how.threads = running.threads();
                                 count_solutions(own.workspace, how, marks, result);
                               });
  });
}

}  // namespace cluemill::api
