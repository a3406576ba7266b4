#pragma once

#include "ui/shell/Studio.h"

#include <QMainWindow>
#include <QPointer>
#include <QStackedWidget>

namespace forge {

class Sidebar;

/// Arranges the pages, each of which is built when it is first needed.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Studio &studio);

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addMenus();
    void connectNavigation();
    void connectStarters();
    void restoreView();
    void applyChosenTheme();

    void goTo(const Place &place);
    void goBack();
    void showPlace(const Place &place);
    QWidget *pageFor(const Place &place);
    void focusSearchField();

    Studio &m_studio;
    Sidebar *m_sidebar;
    QStackedWidget *m_pages = new QStackedWidget;
    QWidget *m_inbox;
    QWidget *m_runs = nullptr;
    QPointer<QWidget> m_passingPage; ///< The page on show, unless it is one of the two lists, which are kept.
    Place m_place;
    QList<Place> m_history;
};

} // namespace forge
