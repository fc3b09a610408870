// Pages as PDF and PNG, through Cairo and Pango.
#include <cairo-pdf.h>
#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <cmath>
#include <exception>
#include <numbers>

#include "bitmaps.hpp"
#include "markdown.hpp"
#include "typecase.hpp"

namespace cluemill::draw {
namespace {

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

/// A large PNG takes seconds to compress, and only its writing can stop that.
struct PngFile {
  static cairo_status_t write(void* file, const unsigned char* data, unsigned size) noexcept {
    auto& self = *static_cast<PngFile*>(file);
    try {
      self.if_cancelled();
    } catch (...) {
      self.cancellation = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
    return append(&self.bytes, data, size);
  }

  void (*if_cancelled)();
  std::string bytes{};
  std::exception_ptr cancellation{};
};

/// Cairo 1.16 does not escape brackets in a PDF string that is all ASCII; a zero-width space makes it use
/// hex.
std::string pdf_string(const std::string& text) {
  return text.find_first_of("()\\") == std::string::npos ? text : text + "\u200b";
}

class Inker {
 public:
  Inker(cairo_t* context, Typecase& typecase, bool links)
      : context_(context), typecase_(typecase), links_(links) {}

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
    const Typecase::Line& line = typecase_.line(text.words, text.font);
    const double scale = text.font.size / Typecase::set_size;
    cairo_save(context_);
    cairo_translate(context_, text.at.x, text.at.y);
    if (text.downward) cairo_rotate(context_, std::numbers::pi / 2);
    cairo_translate(context_, -line.width * scale * static_cast<int>(text.align) / 2,
                    text.baseline() - text.at.y);
    cairo_scale(context_, scale, scale);
    use(text.colour);
    cairo_move_to(context_, 0, 0);
    pango_cairo_show_layout_line(context_, pango_layout_get_line_readonly(line.layout.get(), 0));
    cairo_new_path(context_);
    cairo_restore(context_);
  }

  void operator()(const Image& image) const {
    const Bitmap& bitmap = *image.bitmap;
    const Box& area = image.area;
    // Cairo only reads them.
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<Colour*>(bitmap.pixels.data()));
    const Surface source(
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height,
                                            bitmap.width * static_cast<int>(sizeof(Colour))));
    const double scale = std::max(area.width() / bitmap.width, area.height() / bitmap.height);
    cairo_save(context_);
    cairo_rectangle(context_, area.left, area.top, area.width(), area.height());
    cairo_clip(context_);
    cairo_translate(context_, area.middle(), (area.top + area.bottom) / 2);
    cairo_scale(context_, scale, scale);
    cairo_set_source_surface(context_, source.get(), -bitmap.width / 2.0, -bitmap.height / 2.0);
    cairo_paint(context_);
    cairo_restore(context_);
  }

  void operator()(const Link& link) const {
    if (!links_) return;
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
  bool links_;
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

/// Cairo always names itself there. Spaces take the place of the entries, so that no offset moves.
void blank_information(std::string& pdf) {
  const std::size_t begin = pdf.rfind("/Producer");
  if (begin == std::string::npos) return;
  const std::size_t length = pdf.find(">>", begin) - begin;
  pdf.replace(begin, length, length, ' ');
}

class CairoPrinter : public Printer {
 public:
  explicit CairoPrinter(PrintFailures failures) : failures_(failures), typecase_(failures) {}

  bool has_family(const std::string& name) override { return typecase_.has_family(name); }
  bool add_fonts(const std::string& path, const std::string& family) override {
    return typecase_.add_fonts(path, family);
  }
  void prefer(Face face, const std::string& families) override { typecase_.prefer(face, families); }

  Prose markdown(std::string_view text) override { return read_markdown(text); }
  Bitmap picture(std::string_view bytes, Colour ground) override {
    return read_bitmap(bytes, ground, failures_);
  }

  double width(std::string_view text, Font font) override {
    return typecase_.line(text, font).width * font.size / Typecase::set_size;
  }

  std::string pdf(const Document& document) override {
    std::string bytes;
    const Surface surface(
        cairo_pdf_surface_create_for_stream(append, &bytes, document.paper.width, document.paper.height));
    // Later versions may compress the document's information.
    if (!document.links) cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    const Context context(cairo_create(surface.get()));
    int number = 0;
    for (const auto& page : document.pages) {
      if (document.links) {
        cairo_tag_begin(context.get(), CAIRO_TAG_DEST,
                        fmt::format("name='page{}' x=0 y=0", ++number).c_str());
        cairo_tag_end(context.get(), CAIRO_TAG_DEST);
      }
      Inker(context.get(), typecase_, document.links).ink(page());
      check(cairo_status(context.get()));
      cairo_show_page(context.get());
    }
    if (document.links) describe(surface.get(), document);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    if (!document.links) blank_information(bytes);
    return bytes;
  }

  std::string png(const Document& document, double pixels_per_point) override {
    const auto pixels = [&](double points) { return static_cast<int>(std::ceil(points * pixels_per_point)); };
    const Surface surface(
        cairo_image_surface_create(document.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   pixels(document.paper.width), pixels(document.paper.height)));
    const Context context(cairo_create(surface.get()));
    cairo_set_source_rgb(context.get(), 1, 1, 1);
    // In bands, since a large picture's ground alone takes a second.
    constexpr int band = 1000;
    for (int top = 0; top < pixels(document.paper.height) && !document.transparent; top += band) {
      failures_.if_cancelled();
      cairo_rectangle(context.get(), 0, top, pixels(document.paper.width), band);
      cairo_fill(context.get());
    }
    cairo_scale(context.get(), pixels_per_point, pixels_per_point);
    Inker(context.get(), typecase_, false).ink(document.pages.front()());
    check(cairo_status(context.get()));
    PngFile file{failures_.if_cancelled};
    const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), PngFile::write, &file);
    if (file.cancellation) std::rethrow_exception(file.cancellation);
    check(status);
    note_resolution(file.bytes, pixels_per_point);
    return std::move(file.bytes);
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

extern "C" __attribute__((visibility("default"))) cluemill::draw::Printer* cluemill_make_printer_3(
    cluemill::draw::PrintFailures failures) {
  return new cluemill::draw::CairoPrinter(failures);
}
