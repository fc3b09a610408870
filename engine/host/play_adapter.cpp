// The `play` extension.
#include <cluemill/sdk/abi/play.h>

#include "adapters.hpp"
#include "model/grid_offer.hpp"

namespace cluemill::host {

static_assert(static_cast<int>(Play::digits) == CLUEMILL_PLAY_DIGITS &&
              static_cast<int>(Play::shading) == CLUEMILL_PLAY_SHADING &&
              static_cast<int>(Play::pieces) == CLUEMILL_PLAY_PIECES);

std::optional<Play> adapt_play(const InstancePtr& instance, GridOffer* grid) {
  const auto* table = instance->table<cluemill_play_table>(CLUEMILL_PLAY);
  if (table == nullptr) return std::nullopt;
  if (table->play == CLUEMILL_PLAY_RECTANGLES) {
    if (grid == nullptr || grid->current.sites != sdk::on_edges || grid->current.digits > 0)
      instance->fault(
          tr_later("plugin {} is played by rectangles, which takes a grid with only its edges to mark"));
    grid->rectangles = true;
    return Play::shading;
  }
  if (table->play < CLUEMILL_PLAY_DIGITS || table->play > CLUEMILL_PLAY_PIECES)
    instance->fault(tr_later("plugin {} declares a way to play that this release does not know"));
  const std::size_t symbols = instance->workspace().board.symbols().size();
  if (table->play == CLUEMILL_PLAY_SHADING && symbols != 1)
    instance->fault(tr_later("plugin {} is played by shading, which takes one symbol, but it has {}"),
                    symbols);
  return static_cast<Play>(table->play);
}

}  // namespace cluemill::host
