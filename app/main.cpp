#include "app/run.h"

int main(int argc, char** argv) {
    return numascape::app::run(argc, argv);
}
