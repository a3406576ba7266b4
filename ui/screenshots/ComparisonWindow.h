#pragma once

#include "ui/screenshots/ImageFiles.h"
#include "ui/screenshots/ViewerActions.h"

#include <QMainWindow>
#include <QSettings>

#include <memory>

namespace forge {

/// Two images or two folders in the viewer, with no project and no core. With a blank `before`, it shows one.
class ComparisonWindow : public QMainWindow
{
    Q_OBJECT

public:
    ComparisonWindow(PathComparer comparer, const QString &settingsFile, QString before, QString after);
    ~ComparisonWindow() override;

private:
    void compare();
    void addMenus();

    PathComparer m_comparer;
    QString m_before;
    QString m_after;
    QSettings m_settings;
    ViewerActions m_actions;
    std::unique_ptr<ImageFiles> m_files;
};

} // namespace forge
