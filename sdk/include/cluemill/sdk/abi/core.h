/* The plugin boundary: one exported symbol, and the small table that every puzzle family has.
 *
 * A released table never changes; a change is a new extension name. Every pointer and text handed
 * across is valid only during the call, unless its comment says otherwise. */
#ifndef CLUEMILL_SDK_ABI_CORE_H
#define CLUEMILL_SDK_ABI_CORE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CLUEMILL_ABI_VERSION 1
#define CLUEMILL_EXPORT __attribute__((visibility("default")))

/* UTF-8, with no terminator. */
typedef struct cluemill_text {
  const char* data;
  size_t size;
} cluemill_text;

typedef struct cluemill_indexes {
  const int32_t* data;
  size_t size;
} cluemill_indexes;

/* Takes texts from the plugin and copies them. */
typedef struct cluemill_sink {
  void* host;
  void (*put)(void* host, cluemill_text text);
} cluemill_sink;

typedef int32_t cluemill_status;
enum {
  CLUEMILL_OK = 0,
  CLUEMILL_DECLINED = 1, /* Nothing to offer here; the engine carries on by its own means. */
  CLUEMILL_INVALID = 2,  /* The puzzle or a parameter is wrong; `explain` has said how. */
  CLUEMILL_STOPPED = 3,  /* `spend` asked to stop. */
  CLUEMILL_FAILED = 4    /* The plugin is at fault; `explain` has said how. */
};

enum { CLUEMILL_ENGLISH = 0, CLUEMILL_CHINESE = 1 };

/* What the host lends to one call. */
typedef struct cluemill_call {
  void* host;
  /* Gives the cause of CLUEMILL_INVALID or CLUEMILL_FAILED. */
  void (*explain)(void* host, cluemill_text message);
  /* The only randomness that a plugin may use. */
  uint64_t (*random)(void* host);
  /* Reports work done, about one unit a search node. Not 0: return CLUEMILL_STOPPED. */
  int32_t (*spend)(void* host, uint64_t work);
  int32_t language;
} cluemill_call;

/* The keys of the type file that the engine does not use itself, as text. Keys of inner tables are dotted,
 * and a list has one element a line. The host reports a key that `create` never asks for as misspelt. */
typedef struct cluemill_parameters {
  void* host;
  /* Returns 0 when the key is absent. */
  int32_t (*get)(void* host, cluemill_text key, cluemill_text* value);
  /* Puts the name of each key of an inner table, in byte order. */
  void (*keys)(void* host, cluemill_text table, const cluemill_sink* names);
} cluemill_parameters;

/* The one-line form. A solution is `blank` with symbols written over dots. A puzzle is the same with fewer
 * symbols, followed by ':' and a layout (cages, regions, signs) where the family has one.
 * A family with no board, whose puzzles and solutions are free text on one line, leaves `blank` empty. */
typedef struct cluemill_board {
  cluemill_text blank;   /* A '.' for each cell; '/' ends a row and "//" a layer. */
  cluemill_text symbols; /* What a cell may hold: one ASCII character each. */
  int32_t columns;       /* Cells a row, where `blank` has no '/'. */
} cluemill_board;

/* The host makes an instance for each thread and never calls one from two threads at once,
 * so an instance may keep scratch space without locks. Results must not depend on earlier calls. */
typedef struct cluemill_family {
  const char* name;
  cluemill_status (*create)(const cluemill_call* call, const cluemill_parameters* parameters,
                            void** instance);
  void (*destroy)(void* instance);
  /* The texts live as long as the instance. */
  void (*board)(void* instance, cluemill_board* board);
  /* A table such as "model/1" that lives as long as the library, or null. */
  const void* (*extension)(void* instance, const char* name);
} cluemill_family;

/* A family with this name, after the real ones, stands for the whole library. The host calls only its
 * `extension`, with a null instance, for tables that must be known before any `create`. */
#define CLUEMILL_LIBRARY "(library)"

typedef struct cluemill_plugin {
  uint32_t abi_version;
  uint32_t family_count;
  const cluemill_family* families;
} cluemill_plugin;

/* The one exported symbol. The result lives as long as the library. */
CLUEMILL_EXPORT const cluemill_plugin* cluemill_plugin_entry(void);

#ifdef __cplusplus
}
#endif
#endif
