#pragma once

#include <QAction>
#include <QActionGroup>

namespace forge {

/// All that the screenshot viewer can do. Most have a single letter for a key, so they are on only while it is in
/// sight.
class ViewerActions : public QObject
{
    Q_OBJECT

public:
    explicit ViewerActions(QObject *parent = nullptr);

    struct Heading {
        QString title;
        QList<QAction *> actions;
    };

    QList<QAction *> all() const;
    /// With a null between each two headings.
    static QList<QAction *> menuOf(const QList<Heading> &some);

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

    QList<Heading> headings; ///< Two about reviewing, and then two about the view.

private:
    /// It goes under the last heading.
    QAction *add(const QString &text, const QString &icon, const QKeySequence &key = {}, const QString &label = {});
    void addVerdicts();
    void addSteps();
    void addViews();
};

/// Opens a sheet that lists the viewer's keys.
void showKeys(const ViewerActions &actions, QWidget *parent);

} // namespace forge
