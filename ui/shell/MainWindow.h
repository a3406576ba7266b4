#pragma once

#include "ui/cores/Cores.h"

#include <QMainWindow>

namespace forge {

/// The frame, which stays as it is while the core in it is switched: its place, its theme and its menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Cores &cores);

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void enterCore();
    void leaveCore();
    void showMenus();
    void showTitle();

    Cores &m_cores;
};

} // namespace forge
