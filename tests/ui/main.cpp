#include "tests/rigs/Suite.h"
#include "ui/theme/Theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    // Even on a Wayland desktop the windows belong on the test's own display.
    qputenv("QT_QPA_PLATFORM", "xcb");
    const QApplication application(argc, argv);
    forge::installLook();
    return forge::runSuites(QApplication::arguments());
}
