#include "nurikabe.hpp"

CLUEMILL_PENCIL(nurikabe::Nurikabe)
