// The SDK's messages, under short names. Their Chinese is in locales/zh/plugins/sudoku.po.
#pragma once

#include <cluemill/sdk/words.hpp>

namespace sudoku {

namespace sdk = cluemill::sdk;

using sdk::Message;
using sdk::tr;
using sdk::tr_as;
using sdk::tr_later;

}  // namespace sudoku
