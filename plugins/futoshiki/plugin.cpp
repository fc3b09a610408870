#include "futoshiki.hpp"

CLUEMILL_PENCIL(futoshiki::Futoshiki)
