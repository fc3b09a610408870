/* A family's own metrics. One with the name of an engine's metric stands in for it. */
#ifndef CLUEMILL_SDK_ABI_METRIC_H
#define CLUEMILL_SDK_ABI_METRIC_H

#include "core.h"

#define CLUEMILL_METRIC "metric/1"

typedef struct cluemill_weight {
  const char* name;
  double value; /* Used where the type file gives none. */
} cluemill_weight;

typedef struct cluemill_metric {
  const char* name;
  const cluemill_weight* weights;
  size_t weight_count;
} cluemill_metric;

typedef struct cluemill_metric_table {
  const cluemill_metric* metrics;
  size_t metric_count;
  /* The puzzle has a solution, and only one if its type demands that. Once the value is sure to pass
   * `ceiling`, any number above the ceiling will do. Declines where the metric does not apply. */
  cluemill_status (*measure)(void* instance, const cluemill_call* call, int32_t metric, cluemill_text puzzle,
                             const double* weights, double ceiling, double* value);
} cluemill_metric_table;

#endif
