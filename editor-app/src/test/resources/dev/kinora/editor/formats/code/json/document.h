// The engine bundles rapidjson under this name.
#include <rapidjson/document.h>
