#include "markdown.hpp"

#include <cmark.h>

#include <algorithm>
#include <utility>

#include "owned.hpp"

namespace cluemill::draw {
namespace {

std::string text_of(const char* text) { return text == nullptr ? "" : text; }

std::string without_comments(std::string html) {
  for (std::size_t begin = 0; (begin = html.find("<!--", begin)) != std::string::npos;) {
    const std::size_t end = html.find("-->", begin);
    if (end == std::string::npos) break;
    html.erase(begin, end + 3 - begin);
  }
  return html;
}

/// The settings that editors and site makers keep between two lines of dashes become empty lines.
std::string without_front_matter(std::string_view text) {
  const std::size_t end = text.find("\n---");
  if (!text.starts_with("---") || end == std::string_view::npos) return std::string(text);
  const std::string_view second = text.substr(text.find('\n') + 1);
  if (second.find(':') >= second.find_first_of(" \n")) return std::string(text);
  return std::string(std::ranges::count(text.substr(0, end + 1), '\n'), '\n').append(text.substr(end + 4));
}

/// Walks the tree without recursion, so that no nesting is too deep.
class Reader {
 public:
  Prose read(cmark_node* root) {
    const Owned<cmark_iter, cmark_iter_free> walk(cmark_iter_new(root));
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
      cmark_node* node = cmark_iter_get_node(walk.get());
      if (cmark_node_get_type(node) != CMARK_NODE_IMAGE) {
        visit(node, event == CMARK_EVENT_ENTER);
        continue;
      }
      add_picture(node);
      cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);  // past the words that stand in for it
    }
    return std::move(prose_);
  }

 private:
  struct List {
    int next;  // the number of an item; -1 for bullets
    bool tight;
    int digits;  // of its last number
  };

  static List list_of(cmark_node* node) {
    const bool tight = cmark_node_get_list_tight(node) != 0;
    if (cmark_node_get_list_type(node) != CMARK_ORDERED_LIST) return {-1, tight, 0};
    int last = cmark_node_get_list_start(node);
    for (cmark_node* item = cmark_node_first_child(node); (item = cmark_node_next(item)) != nullptr;) ++last;
    return {cmark_node_get_list_start(node), tight, static_cast<int>(std::to_string(last).size())};
  }

  /// For an item with no words of its own.
  void add_bare_marker() {
    if (marker_.empty()) return;
    add_passage(Passage::paragraph);
    prose_.back().spans = {{"\n"}};
  }

  void add_html(const std::string& html) {
    if (html == "<br>" || html == "<br/>" || html == "<br />") return add_words("\n");
    const std::string shown = without_comments(html);
    add_words(shown);
    if (shown.find('<') != std::string::npos) prose_.back().raw = true;
  }

  void visit(cmark_node* node, bool entering) {
    const int deeper = entering ? 1 : -1;
    const std::string literal = text_of(cmark_node_get_literal(node));
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_BLOCK_QUOTE:
        quotes_ += deeper;
        return;
      case CMARK_NODE_LIST:
        if (!entering) return lists_.pop_back();
        add_bare_marker();
        return lists_.push_back(list_of(node));
      case CMARK_NODE_ITEM:
        if (!entering) return add_bare_marker();
        marker_ = lists_.back().next < 0 ? "•" : std::to_string(lists_.back().next++) + '.';
        return;
      case CMARK_NODE_PARAGRAPH:
      case CMARK_NODE_HEADING:
        return begin_block(node,
                           cmark_node_get_heading_level(node) > 0 ? Passage::heading : Passage::paragraph);
      case CMARK_NODE_CODE_BLOCK:
        begin_block(node, Passage::code);
        return add_words(literal, true);
      case CMARK_NODE_HTML_BLOCK:
        begin_block(node, Passage::paragraph);
        return add_html(literal);
      case CMARK_NODE_THEMATIC_BREAK:
        begin_block(node, Passage::rule);
        return add_passage(Passage::rule);
      case CMARK_NODE_EMPH:
        italic_ += deeper;
        return;
      case CMARK_NODE_STRONG:
        bold_ += deeper;
        return;
      case CMARK_NODE_LINK:
        return entering ? void() : add_address(node);
      case CMARK_NODE_SOFTBREAK:
        // The rows of a table keep their lines.
        if (!open_ || !prose_.back().spans.back().words.ends_with('|'))
          return add_words(ends_wide() ? "" : " ");
        prose_.back().raw = true;
        return add_words("\n");
      case CMARK_NODE_LINEBREAK:
        return add_words("\n");
      case CMARK_NODE_HTML_INLINE:
        return add_html(literal);
      default:
        return add_words(literal, cmark_node_get_type(node) == CMARK_NODE_CODE);
    }
  }

  /// Its passage is made with its first words.
  void begin_block(cmark_node* node, Passage::Kind kind) {
    kind_ = kind;
    level_ = cmark_node_get_heading_level(node);
    line_ = cmark_node_get_start_line(node);
    open_ = false;
  }

  void add_passage(Passage::Kind kind) {
    const bool tight = !lists_.empty() && lists_.back().tight && !prose_.empty() && prose_.back().lists > 0;
    prose_.push_back({kind,
                      {},
                      level_,
                      static_cast<int>(lists_.size()),
                      quotes_,
                      lists_.empty() ? 0 : lists_.back().digits,
                      std::exchange(marker_, ""),
                      tight,
                      line_});
  }

  void add_words(std::string words, bool code = false) {
    if (!open_ && !code) words.erase(0, words.find_first_not_of(" \n"));
    if (words.empty()) return;
    if (!std::exchange(open_, true)) add_passage(kind_);
    prose_.back().spans.push_back({std::move(words), bold_ > 0, italic_ > 0, code});
  }

  /// Chinese runs on from one line to the next without a space.
  bool ends_wide() const {
    if (!open_) return false;
    const std::string& words = prose_.back().spans.back().words;
    return g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(words.c_str() + words.size()))) != FALSE;
  }

  void add_address(cmark_node* link) {
    const std::string address = text_of(cmark_node_get_url(link));
    cmark_node* first = cmark_node_first_child(link);
    const std::string words = first == nullptr ? "" : text_of(cmark_node_get_literal(first));
    const bool said = address == words || address.ends_with(':' + words) || address.ends_with("//" + words);
    if (!address.empty() && !address.starts_with('#') && !said) add_words(" (" + address + ')');
  }

  /// It stands by itself, between the words before and after it.
  void add_picture(cmark_node* node) {
    add_passage(Passage::picture);
    open_ = false;
    Passage& picture = prose_.back();
    const std::string address = text_of(cmark_node_get_url(node));
    const Owned<char, g_free> unescaped(g_uri_unescape_string(address.c_str(), nullptr));
    picture.source = unescaped ? unescaped.get() : address;
    picture.line = std::max(line_, cmark_node_get_start_line(node));
    picture.spans = {{text_of(cmark_node_get_title(node))}};
  }

  Prose prose_;
  std::vector<List> lists_;
  std::string marker_;
  Passage::Kind kind_ = Passage::paragraph;
  int level_ = 0;
  int line_ = 0;
  int quotes_ = 0;
  int bold_ = 0;
  int italic_ = 0;
  bool open_ = false;  // the last passage takes more words
};

}  // namespace

Prose read_markdown(std::string_view typed) {
  std::string text = without_front_matter(typed);
  // Some keyboards type a no-break space while the key for '#' is still held.
  constexpr std::string_view slip = "#\u00a0";
  for (std::size_t at = 0; (at = text.find(slip, at)) != std::string::npos;)
    text.replace(at, slip.size(), "# ");
  const Owned<cmark_node, cmark_node_free> root(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_SMART | CMARK_OPT_VALIDATE_UTF8));
  return Reader().read(root.get());
}

}  // namespace cluemill::draw
