#pragma once

#include "ui/widgets/KeyedActions.h"

#include <QActionGroup>

namespace forge {

/// All that the screenshot viewer can do. Most have a single letter for a key, so they are on only while it is in
/// sight. Two headings are about reviewing, and then two about the view.
class ViewerActions : public KeyedActions
{
    Q_OBJECT

public:
    explicit ViewerActions(QObject *parent = nullptr);

    QAction *approve;
    QAction *reject;
    QAction *approveGroup;
    QAction *rejectGroup;
    QAction *clear;
    QAction *comment;
    QAction *removeComment;
    QAction *undo;
    QAction *design;

    QAction *next;
    QAction *previous;
    QAction *nextChange;
    QAction *previousChange;
    QAction *nextState;
    QAction *previousState;
    QActionGroup filters{this}; ///< In the order of GalleryFilter.
    QAction *onlyGrid;

    QActionGroup modes{this}; ///< In the order of StageMode.
    QAction *snapshot;
    QAction *towardsBefore;
    QAction *towardsAfter;

    QAction *zoomIn;
    QAction *zoomOut;
    QAction *fit;
    QAction *lifeSize;
    QAction *align;
    QAction *outlines;
    QAction *findings;
    QAction *keys;

private:
    void addVerdicts();
    void addSteps();
    void addViews();
};

/// Opens a sheet that lists the viewer's keys.
void showKeys(const ViewerActions &actions, QWidget *parent);

} // namespace forge
