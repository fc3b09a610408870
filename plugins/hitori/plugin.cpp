#include "hitori.hpp"

CLUEMILL_PENCIL(hitori::Hitori)
