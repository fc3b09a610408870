/* A plugin that needs a function which nothing has. */
#include <cluemill/sdk/abi/core.h>

CLUEMILL_EXPORT const cluemill_plugin* defined_nowhere(void);

const cluemill_plugin* cluemill_plugin_entry(void) { return defined_nowhere(); }
