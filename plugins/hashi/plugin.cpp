#include "hashi.hpp"

CLUEMILL_PENCIL(hashi::Hashi)
