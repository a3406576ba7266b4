#pragma once

#include "models/items/ToolRows.h"
#include "ui/schemas/ToolActions.h"
#include "ui/schemas/ToolPageView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layout.h"
#include "ui/widgets/ListingView.h"
#include "ui/widgets/Pane.h"

#include <QStackedWidget>

namespace forge {

/// A tool or a change: its name and standing, its page or its JSON, and the note.
class ToolPanel : public QWidget
{
    Q_OBJECT

public:
    ToolPanel(const ToolDecisions &decisions, ToolActions &actions, ToolDocumenter documenter);

    /// What was shown stays until the new page is ready.
    void display(const ReviewTarget &target);
    /// Forgets a review that is about to be replaced.
    void forget();
    void showDecisions();

    /// Whether what was last asked for is on the screen. Nothing else may be decided on.
    bool isReady() const { return m_shown.isValid() && m_shown == m_wanted; }
    /// The tool on show, which a change that only one tool has stands for. -1 for any other change.
    int shownTool() const { return toolOf(m_shown); }
    QString note() const { return m_note->text().trimmed(); }

signals:
    void shown();
    void toolClicked(int tool);
    /// The operator left the note. With `keep`, by Enter.
    void noteFinished(bool keep);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Content = std::variant<ToolPage, Listing>;

    int toolOf(const ReviewTarget &target) const;
    QString noteKey() const;
    void connectActions();
    void fetch();
    void present(const ReviewTarget &target, const Content &content);
    void showHeader();

    const ToolDecisions &m_decisions;
    ToolActions &m_actions;
    ToolDocumenter m_documenter;
    ReviewTarget m_wanted;
    ReviewTarget m_shown;
    int m_newestRequest = 0;
    bool m_fetching = false;
    QHash<QString, QString> m_drafts; ///< Notes that no decision has taken yet.
    QTimer m_patience;

    QBoxLayout *m_title = row({});
    QBoxLayout *m_standing = row({});
    QWidget *m_verdicts;
    QTabBar *m_views;
    QWidget *m_sharers;
    ToolPageView *m_page = new ToolPageView;
    ListingView *m_json = new ListingView(tr("JSON"));
    QStackedWidget *m_stack = new QStackedWidget;
    QLineEdit *m_note = lineEdit();
    Pane *m_pane;
};

} // namespace forge
