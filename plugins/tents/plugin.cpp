#include "tents.hpp"

CLUEMILL_PENCIL(tents::Tents)
