#include "typecase.hpp"

#include <pango/pangofc-fontmap.h>

namespace cluemill::draw {
namespace {

const FcChar8* bytes_of(const std::string& text) { return reinterpret_cast<const FcChar8*>(text.c_str()); }

}  // namespace

Typecase::Typecase(PrintFailures failures)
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

bool Typecase::has_family(const std::string& name) const {
  const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
  FcPatternAddString(wanted.get(), FC_FAMILY, bytes_of(name));
  const Owned<FcFontSet, FcFontSetDestroy> found(FcFontList(own_fonts_.get(), wanted.get(), nullptr));
  return found && found->nfont > 0;
}

/// Under a name of their own, they cannot be mistaken for an installed copy.
bool Typecase::add_fonts(const std::string& path, const std::string& family) {
  if (!own_fonts_) own_fonts_.reset(FcInitLoadConfigAndFonts());
  const auto added = [&] { return FcConfigGetFonts(own_fonts_.get(), FcSetApplication); };
  const int before = added() == nullptr ? 0 : added()->nfont;
  if (FcConfigAppFontAddFile(own_fonts_.get(), bytes_of(path)) == FcFalse) return false;
  for (int font = before; font < added()->nfont; ++font) {
    FcPatternDel(added()->fonts[font], FC_FAMILY);
    FcPatternAddString(added()->fonts[font], FC_FAMILY, bytes_of(family));
  }
  return added()->nfont > before;
}

void Typecase::prefer(Face face, const std::string& families) {
  preferred_[static_cast<int>(face)] = families.empty() ? "" : families + ',';
  if (own_fonts_) pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts_.get()), own_fonts_.get());
}

const Typecase::Line& Typecase::line(std::string_view text, Font font) {
  constexpr std::size_t most_kept = 4096;
  if (lines_.size() > most_kept) lines_.clear();
  Line& kept = lines_[{std::string(text), font.face, font.bold, font.italic}];
  if (!kept.layout) kept = shape(text, font);
  return kept;
}

Typecase::Line Typecase::shape(std::string_view text, Font font) const {
  Line made{lay_out(text, font)};
  if (pango_layout_get_unknown_glyphs_count(made.layout.get()) > 0) refuse(std::string(text), font);
  PangoRectangle logical{};
  pango_layout_get_extents(made.layout.get(), nullptr, &logical);
  made.width = pango_units_to_double(logical.width);
  return made;
}

Owned<PangoLayout> Typecase::lay_out(std::string_view text, Font font) const {
  Owned<PangoLayout> layout(pango_layout_new(context_.get()));
  const Owned<PangoFontDescription, pango_font_description_free> face(pango_font_description_new());
  pango_font_description_set_family(face.get(),
                                    (preferred_[static_cast<int>(font.face)] + font_families).c_str());
  pango_font_description_set_weight(face.get(), font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(face.get(), font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(face.get(), set_size * PANGO_SCALE);
  pango_layout_set_font_description(layout.get(), face.get());
  // Ligatures would keep a reader from finding the words, and old-style figures sit badly in cells.
  const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
  pango_attr_list_insert(
      attributes.get(),
      pango_attr_font_features_new(font.face == Face::digits ? "liga=0,clig=0,lnum=1" : "liga=0,clig=0"));

  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  const Owned<gchar, g_free> valid(
      g_utf8_make_valid(text.empty() ? "" : text.data(), static_cast<gssize>(text.size())));
  pango_layout_set_text(layout.get(), valid.get(), -1);
  // The Chinese face has no bold, and a thickened one clogs its strokes.
  for (const char* at = valid.get(); font.bold && *at != '\0'; at = g_utf8_next_char(at)) {
    if (g_unichar_iswide(g_utf8_get_char(at)) == FALSE) continue;
    PangoAttribute* regular = pango_attr_weight_new(PANGO_WEIGHT_NORMAL);
    regular->start_index = at - valid.get();
    regular->end_index = g_utf8_next_char(at) - valid.get();
    pango_attr_list_change(attributes.get(), regular);
  }
  pango_layout_set_attributes(layout.get(), attributes.get());
  return layout;
}

void Typecase::refuse(const std::string& text, Font font) const {
  const Owned<gchar, g_free> valid(g_utf8_make_valid(text.c_str(), -1));
  const char* at = valid.get();
  const auto character = [&] { return std::string_view(at, g_utf8_next_char(at)); };
  while (*g_utf8_next_char(at) != '\0' &&
         pango_layout_get_unknown_glyphs_count(lay_out(character(), font).get()) == 0)
    at = g_utf8_next_char(at);
  failures_.no_glyph(g_utf8_get_char(at), valid.get());
}

}  // namespace cluemill::draw
