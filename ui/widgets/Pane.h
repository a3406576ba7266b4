#pragma once

#include "ui/widgets/NoticeBar.h"
#include "ui/widgets/Query.h"

#include <QTimer>

namespace forge {

/// Shows a view, or in its place the reason why there is nothing to see.
class Pane : public QWidget
{
    Q_OBJECT

public:
    explicit Pane(QWidget *content);

    /// Shows the content if the query has a value, and says so. Otherwise shows it as loading, failed or disconnected.
    bool present(QueryState &query);

    void showContent();
    void showLoading();
    void showEmpty(const QString &icon, const QString &title, const QString &text,
                   const QList<QWidget *> &buttons = {});

private:
    void replacePlaceholder(QWidget *placeholder);

    QWidget *m_content;
    QWidget *m_placeholder = nullptr;
    NoticeBar *m_notices = new NoticeBar;
    QTimer m_patience;
    bool m_loading = false;
};

} // namespace forge
