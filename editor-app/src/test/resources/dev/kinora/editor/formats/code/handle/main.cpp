#include "control.h"
#include "loading.h"

int main() {
    for (auto& check : checks) check();
}
