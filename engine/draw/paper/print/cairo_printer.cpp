// Pages as PDF and PNG, through Cairo and Pango.
#include <cairo-pdf.h>
#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <cmath>
#include <map>
#include <numbers>

#include "draw/paper/printer.hpp"

namespace cluemill::draw {
namespace {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* owned) const {
    Release(owned);
  }
};

template <class T, auto Release = g_object_unref>
using Owned = std::unique_ptr<T, Releaser<Release>>;
using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Context = Owned<cairo_t, cairo_destroy>;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

/// Cairo 1.16 does not escape brackets in a PDF string that is all ASCII; a zero-width space makes it use
/// hex.
std::string pdf_string(const std::string& text) {
  return text.find_first_of("()\\") == std::string::npos ? text : text + "\u200b";
}

/// Shapes each line once. Lines are set at one size and scaled, so their widths do not depend on hinting.
class Typecase {
 public:
  static constexpr double set_size = 100;

  struct Line {
    Owned<PangoLayout> layout;
    double width = 0;
  };

  explicit Typecase(PrintFailures failures)
      : failures_(failures),
        fonts_(pango_cairo_font_map_new()),
        context_(pango_font_map_create_context(fonts_.get())) {
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    // The user's locale must not pick the fonts, or the same book would differ between users.
    pango_context_set_language(context_.get(), pango_language_from_string("en"));
  }

  /// The reference holds until the next call.
  const Line& line(std::string_view text, bool bold) {
    constexpr std::size_t most_kept = 4096;
    if (lines_.size() > most_kept) lines_.clear();
    Line& kept = lines_[{std::string(text), bold}];
    if (!kept.layout) kept = shape(text, bold);
    return kept;
  }

 private:
  Line shape(std::string_view text, bool bold) const {
    Line made{lay_out(text, bold)};
    if (pango_layout_get_unknown_glyphs_count(made.layout.get()) > 0) refuse(std::string(text));
    PangoRectangle logical{};
    pango_layout_get_extents(made.layout.get(), nullptr, &logical);
    made.width = pango_units_to_double(logical.width);
    return made;
  }

  Owned<PangoLayout> lay_out(std::string_view text, bool bold) const {
    Owned<PangoLayout> layout(pango_layout_new(context_.get()));
    const Owned<PangoFontDescription, pango_font_description_free> face(pango_font_description_new());
    pango_font_description_set_family(face.get(), font_families);
    pango_font_description_set_weight(face.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(face.get(), set_size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), face.get());
    // Ligatures would keep a reader from finding the words.
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0,clig=0"));

    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    const Owned<gchar, g_free> valid(
        g_utf8_make_valid(text.empty() ? "" : text.data(), static_cast<gssize>(text.size())));
    pango_layout_set_text(layout.get(), valid.get(), -1);
    // The Chinese face has no bold, and a thickened one clogs its strokes.
    for (const char* at = valid.get(); bold && *at != '\0'; at = g_utf8_next_char(at)) {
      if (g_unichar_iswide(g_utf8_get_char(at)) == FALSE) continue;
      PangoAttribute* regular = pango_attr_weight_new(PANGO_WEIGHT_NORMAL);
      regular->start_index = at - valid.get();
      regular->end_index = g_utf8_next_char(at) - valid.get();
      pango_attr_list_change(attributes.get(), regular);
    }
    pango_layout_set_attributes(layout.get(), attributes.get());
    return layout;
  }

  void refuse(const std::string& text) const {
    const Owned<gchar, g_free> valid(g_utf8_make_valid(text.c_str(), -1));
    const char* at = valid.get();
    const auto character = [&] { return std::string_view(at, g_utf8_next_char(at)); };
    while (*g_utf8_next_char(at) != '\0' &&
           pango_layout_get_unknown_glyphs_count(lay_out(character(), false).get()) == 0)
      at = g_utf8_next_char(at);
    failures_.no_glyph(g_utf8_get_char(at), valid.get());
  }

  PrintFailures failures_;
  Owned<PangoFontMap> fonts_;
  Owned<PangoContext> context_;
  std::map<std::pair<std::string, bool>, Line> lines_;
};

class Inker {
 public:
  Inker(cairo_t* context, Typecase& typecase) : context_(context), typecase_(typecase) {}

  void ink(const Page& page) {
    for (const Element& element : page) std::visit(*this, element);
  }

  void operator()(const Path& path) const {
    for (const std::vector<Point>& run : path.runs) {
      cairo_new_sub_path(context_);
      for (const auto& [x, y] : run) cairo_line_to(context_, x, y);
      if (path.closed) cairo_close_path(context_);
    }
    finish(path.pen);
  }

  void operator()(const Disc& disc) const {
    cairo_arc(context_, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    cairo_close_path(context_);
    finish(disc.pen);
  }

  void operator()(const Text& text) const {
    const Typecase::Line& line = typecase_.line(text.words, text.font.bold);
    const double scale = text.font.size / Typecase::set_size;
    cairo_save(context_);
    cairo_translate(context_, text.at.x - line.width * scale * static_cast<int>(text.align) / 2,
                    text.baseline());
    cairo_scale(context_, scale, scale);
    use(text.colour);
    cairo_move_to(context_, 0, 0);
    pango_cairo_show_layout_line(context_, pango_layout_get_line_readonly(line.layout.get(), 0));
    cairo_new_path(context_);
    cairo_restore(context_);
  }

  void operator()(const Link& link) const {
    // Whole numbers: Cairo 1.16 reads fractions in the C library's locale.
    const std::string attributes =
        fmt::format("dest='page{}' rect=[{:.0f} {:.0f} {:.0f} {:.0f}]", link.page + 1, link.area.left,
                    link.area.top, link.area.width(), link.area.height());
    // Where links are the only tags, Cairo 1.16 refers to their structure but never writes it.
    cairo_tag_begin(context_, "Reference", "");
    cairo_tag_begin(context_, CAIRO_TAG_LINK, attributes.c_str());
    cairo_tag_end(context_, CAIRO_TAG_LINK);
    cairo_tag_end(context_, "Reference");
  }

 private:
  void use(Colour colour) const {
    cairo_set_source_rgb(context_, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
  }

  void finish(const Pen& pen) const {
    if (pen.fill != colour::none) {
      use(pen.fill);
      cairo_fill_preserve(context_);
    }
    if (pen.stroke != colour::none) {
      const cairo_line_cap_t solid_cap = pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE;
      use(pen.stroke);
      cairo_set_line_width(context_, pen.width);
      cairo_set_dash(context_, &pen.dash, pen.dash > 0 ? 1 : 0, 0);
      cairo_set_line_cap(context_, pen.dash > 0 ? CAIRO_LINE_CAP_BUTT : solid_cap);
      cairo_set_line_join(context_, pen.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
      cairo_stroke_preserve(context_);
    }
    cairo_new_path(context_);
  }

  cairo_t* context_;
  Typecase& typecase_;
};

void describe(cairo_surface_t* pdf, const Document& document) {
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, pdf_string(document.title).c_str());
  if (!document.author.empty())
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_AUTHOR, pdf_string(document.author).c_str());
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "cluemill");
  // A fixed date, so that the same book is the same bytes.
  cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");

  int parent = CAIRO_PDF_OUTLINE_ROOT;
  for (const Bookmark& bookmark : document.bookmarks) {
    const int added = cairo_pdf_surface_add_outline(
        pdf, bookmark.nested ? parent : CAIRO_PDF_OUTLINE_ROOT, pdf_string(bookmark.title).c_str(),
        fmt::format("page={} pos=[0 0]", bookmark.page + 1).c_str(), cairo_pdf_outline_flags_t{});
    if (!bookmark.nested) parent = added;
  }
}

class CairoPrinter : public Printer {
 public:
  explicit CairoPrinter(PrintFailures failures) : failures_(failures), typecase_(failures) {}

  double width(std::string_view text, Font font) override {
    return typecase_.line(text, font.bold).width * font.size / Typecase::set_size;
  }

  std::string pdf(const Document& document) override {
    std::string bytes;
    const Surface surface(
        cairo_pdf_surface_create_for_stream(append, &bytes, document.paper.width, document.paper.height));
    const Context context(cairo_create(surface.get()));
    int number = 0;
    for (const auto& page : document.pages) {
      cairo_tag_begin(context.get(), CAIRO_TAG_DEST, fmt::format("name='page{}' x=0 y=0", ++number).c_str());
      cairo_tag_end(context.get(), CAIRO_TAG_DEST);
      Inker(context.get(), typecase_).ink(page());
      check(cairo_status(context.get()));
      cairo_show_page(context.get());
    }
    describe(surface.get(), document);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return bytes;
  }

  std::string png(const Document& document, double pixels_per_point) override {
    const auto pixels = [&](double points) { return static_cast<int>(std::ceil(points * pixels_per_point)); };
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(document.paper.width),
                                                     pixels(document.paper.height)));
    const Context context(cairo_create(surface.get()));
    cairo_set_source_rgb(context.get(), 1, 1, 1);
    cairo_paint(context.get());
    cairo_scale(context.get(), pixels_per_point, pixels_per_point);
    Inker(context.get(), typecase_).ink(document.pages.front()());
    check(cairo_status(context.get()));
    std::string bytes;
    check(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
    return bytes;
  }

 private:
  void check(cairo_status_t status) const {
    if (status != CAIRO_STATUS_SUCCESS) failures_.cannot_draw(cairo_status_to_string(status));
  }

  PrintFailures failures_;
  Typecase typecase_;
};

}  // namespace
}  // namespace cluemill::draw

extern "C" __attribute__((visibility("default"))) cluemill::draw::Printer* cluemill_make_printer_2(
    cluemill::draw::PrintFailures failures) {
  return new cluemill::draw::CairoPrinter(failures);
}
