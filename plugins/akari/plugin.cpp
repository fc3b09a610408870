#include "akari.hpp"

CLUEMILL_PENCIL(akari::Akari)
