#include "binairo.hpp"

CLUEMILL_PENCIL(binairo::Binairo)
