#pragma once

#include "ui/widgets/KeyedActions.h"

#include <QActionGroup>

namespace forge {

enum class ToolView : std::uint8_t { Compared, Documentation, Json, Canonical };

/// All that a review of tools can do.
class ToolActions : public KeyedActions
{
    Q_OBJECT

public:
    ToolActions();

    ToolView view() const { return static_cast<ToolView>(views.actions().indexOf(views.checkedAction())); }

    QAction *approve;
    QAction *reject;
    QAction *approveGroup;
    QAction *rejectGroup;
    QAction *clear;
    QAction *note;
    QAction *undo;

    QAction *next;
    QAction *previous;
    QAction *nextOpen;
    QAction *pageDown;
    QAction *pageUp;
    QAction *find;

    QActionGroup lists{this};
    QAction *byTool;
    QAction *byChange;
    QAction *onlyOpen;
    QAction *sharers;

    QActionGroup views{this}; ///< In the order of ToolView.
    QAction *copyPage;
    QAction *copyJson;
    QAction *copyDigest;
    QAction *keys;

private:
    void addDecisions();
    void addSteps();
    void addViews();
};

} // namespace forge
