#include "tests/rigs/Suite.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return forge::runSuites(QCoreApplication::arguments());
}
