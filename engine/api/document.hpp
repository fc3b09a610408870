// One output, from its header to its end: it takes results in order, and draws the pictures last.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "draw/press.hpp"
#include "reply.hpp"

namespace cluemill::api {

/// Throws Error on a page that cannot be.
draw::Presentation presentation_of(const Page& page, Answers answers = Answers::at_back);

/// One thread at a time.
class Document {
 public:
  /// `send` gets the bytes, whole records at a time. The worker must serve no other thread.
  Document(Running& running, Worker& worker, Style style, draw::Presentation presentation,
           std::function<void(std::string_view)> send);

  Running& running() const { return running_; }
  Worker& worker() const { return worker_; }
  const Style& style() const { return style_; }
  /// Whether the fields can still be changed.
  bool fresh() const { return !begun_; }
  void set_fields(const Fields& fields) { style_.records = {style_.format, fields}; }

  /// Gets a figure's number, from 1, and its picture or that of its answer.
  using SendApart = std::function<void(int number, bool answer, std::string_view bytes)>;
  /// Each figure becomes a file of its own, as soon as it comes.
  void draw_apart(SendApart send) { send_apart_ = std::move(send); }

  /// Throws Error unless the file can hold so many puzzles: at once, or where their size counts, with the
  /// first.
  void expect(double count);
  /// `share` is how much of all the work is now done. Leaves `results` empty.
  void write(Results& results, std::optional<double> share);
  /// Makes a whole file of what has been written.
  void end();
  /// In place of end(), where the format is "pdf".
  std::vector<std::string> svg_pages() const { return press_->svg_pages(artist(), figures_); }

  /// There is no one file to make: it is a picture of nothing, or the figures have their own.
  bool blank() const { return style_.form == Form::picture && figures_.empty(); }
  std::uint64_t done() const { return done_; }
  std::uint64_t failed() const { return failed_; }

 private:
  void begin();
  /// The first figure settles the type that all are drawn by.
  void add(Drawn& drawn);
  void add_apart(const Drawn& drawn);
  Workspace& artist() const { return artist_ ? artist_->workspace : worker_.workspace; }

  Running& running_;
  Worker& worker_;
  std::unique_ptr<Worker> artist_;
  Style style_;
  JsonList list_;
  std::optional<draw::Press> press_;  // for a picture
  SendApart send_apart_;
  int drawn_apart_ = 0;
  const std::function<void(std::string_view)> send_;
  std::vector<Figure> figures_;
  std::size_t expected_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t failed_ = 0;
  bool begun_ = false;
  bool ended_ = false;
  bool told_left_out_ = false;
};

}  // namespace cluemill::api
