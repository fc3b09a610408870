#include "masyu.hpp"

CLUEMILL_PENCIL(masyu::Masyu)
