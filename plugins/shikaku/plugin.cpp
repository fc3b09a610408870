#include "shikaku.hpp"

CLUEMILL_PENCIL(shikaku::Shikaku)
