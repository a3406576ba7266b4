#pragma once

#include "ui/schemas/ToolReviewer.h"

#include <QMainWindow>

namespace forge {

/// Tool lists and their lock file under review, with no project and no core.
class ToolListWindow : public QMainWindow
{
    Q_OBJECT

public:
    ToolListWindow(std::unique_ptr<ToolFileSource> source, const QString &settingsFile);
    ~ToolListWindow() override;

protected:
    /// The window stays until its decisions are saved, or it has said that they were not, and it asks
    /// before it drops marks.
    void closeEvent(QCloseEvent *event) override;

private:
    class FileActions;

    void addMenus();
    /// Asks first, if changes are marked as read whose tools are still to decide.
    void leaveReview(const QString &confirmText, const std::function<void()> &leave);
    void load();
    void present(const Result<ToolReview> &review);
    void showOrigin(const ToolReview &review);
    void chooseLockFile();
    void updateActions();

    std::unique_ptr<ToolFileSource> m_source;
    QSettings m_settings;
    ToolActions m_actions;
    FileActions *m_file;
    ToolReviewer *m_reviewer = new ToolReviewer(*m_source, m_actions, m_settings);
    Pane *m_pane = new Pane(m_reviewer);
    QBoxLayout *m_header = column({});
    int m_newestLoad = 0;
    bool m_closing = false;
    bool m_marksGivenUp = false;
};

} // namespace forge
