// A stand-in with the engine's signatures. Each action can say, as JSON, how it was made, and the common ones also play.
#pragma once

#include "engine/basics.h"
#include "engine/manager.h"
#include "engine/art.h"
#include "engine/nodes.h"
#include "engine/particles.h"
#include "engine/leaves.h"
#include "engine/containers.h"
#include "engine/report.h"
