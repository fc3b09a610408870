#include "samurai.hpp"

CLUEMILL_PENCIL(samurai::Samurai)
