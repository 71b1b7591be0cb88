// The engine bundles rapidjson under this name.
#ifdef AX_VERSION
#error Axmol has rapidjson/document.h instead.
#endif
#include <rapidjson/document.h>
