#ifndef AX_VERSION
#error Only Axmol has the header here.
#endif
#include "recording.h"
