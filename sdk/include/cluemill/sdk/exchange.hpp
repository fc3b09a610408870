// Gives a Pencil the formats `id` and `url`: CLUEMILL_PENCIL(sdk::Exchanged<Genre>). The genre has either
// group of these members, or both. They work on the puzzle at hand, which start() has given its size.
//
//   void read_id(const GameId&);
//   std::string id();                           // all of it
//
//   static constexpr std::array link_names{…};  // the first is written
//   void read_link(Link&);                      // takes all its data
//   std::string link_data();
#pragma once

#include "links.hpp"
#include "pencil.hpp"

namespace cluemill::sdk {

template <class Genre>
struct Exchanged : Genre {
  static constexpr bool has_id = requires { &Genre::read_id; };
  static constexpr bool has_link = requires { &Genre::read_link; };

  using Genre::Genre;

  Line read_line(std::uint64_t line_number, std::string_view line, const Found& found) {
    return read_one_line(line_number, found, [&]() -> std::optional<std::string> {
      if constexpr (has_link) {
        if (std::optional<Link> link = Link::read(line, Genre::link_names)) {
          this->start(std::min(link->rows, most) + rim(), std::min(link->columns, most) + rim());
          this->read_link(*link);
          link->finish();
          return this->puzzle();
        }
      }
      if constexpr (has_id) {
        const std::string bare = GameId::without_address(line);
        if (const std::optional<GameId> id = GameId::read(bare)) {
          this->start(id->rows, id->columns);
          this->read_id(*id);
          return this->puzzle();
        }
      }
      return std::nullopt;
    });
  }

  static std::vector<std::string> format_names() {
    std::vector<std::string> names;
    if (has_id) names.emplace_back("id");
    if (has_link) names.emplace_back("url");
    return names;
  }

  std::string write(std::string_view format, FilePart part, std::string_view line) {
    if (part != FilePart::puzzle) return "";
    if (!this->has_givens()) require_no_entries(line);
    this->load_puzzle(line);
    if constexpr (has_id)
      if (format == "id") return this->id() + '\n';
    if constexpr (has_link)
      return Link::head(Genre::link_names[0], this->grid.columns - rim(), this->grid.rows - rim()) +
             this->link_data() + '\n';
    return "";
  }

 private:
  static constexpr int most = 1'000'000;

  /// A genre's `link_rim` is how many of its rows, and of its columns, a link does not count.
  static constexpr int rim() {
    if constexpr (requires { Genre::link_rim; }) return Genre::link_rim;
    return 0;
  }
};

}  // namespace cluemill::sdk
