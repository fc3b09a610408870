/* The whole C boundary, for plugins written in C. */
#ifndef CLUEMILL_SDK_ABI_H
#define CLUEMILL_SDK_ABI_H

#include "abi/constraints.h"
#include "abi/core.h"
#include "abi/formats.h"
#include "abi/genome.h"
#include "abi/grid.h"
#include "abi/layout.h"
#include "abi/metric.h"
#include "abi/model.h"
#include "abi/play.h"
#include "abi/reading.h"
#include "abi/records.h"
#include "abi/rulebook.h"
#include "abi/scene.h"
#include "abi/solver.h"
#include "abi/steps.h"
#include "abi/techniques.h"
#include "abi/words.h"

#endif
