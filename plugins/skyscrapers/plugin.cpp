#include "skyscrapers.hpp"

CLUEMILL_PENCIL(skyscrapers::Skyscrapers)
