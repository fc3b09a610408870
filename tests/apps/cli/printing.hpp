// What tests of print share: a folder to work in, and Poppler and qpdf as judges.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace printing {

using helpers::contains;
using helpers::read_file;
using helpers::split;

/// In inches.
struct Margins {
  double left = 99;
  double right = 99;
  double top_or_bottom = 99;
};

inline std::string section(const std::string& type, const std::string& keys) {
  return fmt::format("[[sections]]\ntype = '{}'\n{}\n", type, keys);
}

inline int times(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; at += part.size()) ++count;
  return count;
}

class Printing : public testing::Test {
 protected:
  helpers::Outcome attempt(const std::string& command) const {
    return helpers::shell("cd '" + folder_.path() + "' && " + command);
  }

  /// The output of a command that must succeed.
  std::string output(const std::string& command) const {
    const helpers::Outcome outcome = attempt(command);
    EXPECT_EQ(outcome.code, 0) << command << '\n' << outcome.err;
    return outcome.out;
  }

  void print(const std::string& book_file, const std::string& flags = "") const {
    folder_.write("spec.toml", book_file);
    output("cluemill book spec.toml -o out.pdf " + flags);
  }

  /// Expects exit code 2 with this message, and the old file untouched.
  void expect_refused(const std::string& book_file, const std::string& message) const {
    folder_.write("spec.toml", book_file);
    folder_.write("out.pdf", "old");
    const helpers::Outcome outcome = attempt("cluemill book spec.toml --seed 1 -o out.pdf");
    EXPECT_EQ(outcome.code, 2) << book_file;
    EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
    EXPECT_TRUE(bytes() == "old");
  }

  std::string text(const std::string& pdf = "out.pdf") const {
    std::string words = output("pdftotext -raw " + pdf + " -");
    std::ranges::replace(words, '\n', ' ');
    return words;
  }
  std::vector<std::string> pages() const { return split(output("pdftotext -layout out.pdf -"), '\f'); }
  int page_count() const { return std::stoi(output("qpdf --show-npages out.pdf")); }
  std::string bytes(const std::string& name = "out.pdf") const { return read_file(folder_.path(name)); }

  /// From the edges of each rendered page to its ink.
  std::vector<Margins> margins(int first, int last) const {
    constexpr double dots = 48;
    std::istringstream images(
        output(fmt::format("pdftoppm -gray -r {} -f {} -l {} out.pdf", dots, first, last)));
    std::vector<Margins> all;
    std::string magic;
    for (int width = 0, height = 0, white = 0; images >> magic >> width >> height >> white;) {
      std::string pixels(static_cast<std::size_t>(width) * height, ' ');
      images.ignore().read(pixels.data(), std::ssize(pixels));
      Margins& page = all.emplace_back();
      for (int at = 0; at < std::ssize(pixels); ++at) {
        if (static_cast<unsigned char>(pixels[at]) == white) continue;
        const int x = at % width;
        const int y = at / width;
        page = {std::min(page.left, x / dots), std::min(page.right, (width - 1 - x) / dots),
                std::min({page.top_or_bottom, y / dots, (height - 1 - y) / dots})};
      }
    }
    EXPECT_EQ(std::ssize(all), last - first + 1);
    return all;
  }

  void expect_margins(int first, int last, double gutter) const {
    int number = first;
    double nearest = 99;
    for (const Margins& page : margins(first, last)) {
      const bool right_hand = number % 2 == 1;
      EXPECT_GE(right_hand ? page.left : page.right, gutter) << "page " << number;
      EXPECT_GE(right_hand ? page.right : page.left, 0.25) << "page " << number;
      EXPECT_GE(page.top_or_bottom, 0.25) << "page " << number;
      nearest = std::min(nearest, page.top_or_bottom);
      ++number;
    }
    EXPECT_LT(nearest, 1) << "the pages are empty";
  }

  double smallest_text() const {
    constexpr double zoom = 3;
    double smallest = 99;
    for (const std::string& line : split(output("pdftohtml -xml -stdout -i -zoom 3 out.pdf")))
      if (contains(line, "<fontspec"))
        smallest = std::min(smallest, std::stod(line.substr(line.find("size=") + 6)) / zoom);
    return smallest;
  }

  void expect_fit_to_print() const {
    output("qpdf --check out.pdf");
    const std::vector<std::string> fonts = split(output("pdffonts out.pdf"));
    ASSERT_GT(fonts.size(), 2U);
    for (std::size_t row = 2; row < fonts.size(); ++row)
      EXPECT_TRUE(contains(fonts[row], " yes yes ")) << fonts[row];
    EXPECT_GE(smallest_text(), 7);
    expect_margins(1, page_count(), 0.375);
  }

  helpers::Scratch folder_;
};

}  // namespace printing
