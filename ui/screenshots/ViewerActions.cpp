#include "ui/screenshots/ViewerActions.h"

#include "models/Text.h"

namespace forge {

ViewerActions::ViewerActions(QObject *parent) : KeyedActions(parent)
{
    addVerdicts();
    addSteps();
    addViews();
}

void ViewerActions::addVerdicts()
{
    headings << Heading{tr("Decide")};
    approve = add(tr("Approve this screenshot"), "check2", Qt::Key_A, tr("Approve"));
    reject = add(tr("Reject this screenshot"), "x-lg", Qt::Key_R, tr("Reject"));
    approveGroup = add(tr("Approve all with this change"), "check2-all", Qt::SHIFT | Qt::Key_A);
    rejectGroup = add(tr("Reject all with this change"), "x-lg", Qt::SHIFT | Qt::Key_R);
    clear = add(tr("Take back the verdict"), "eraser", Qt::Key_U);
    comment = add(tr("Pin a comment"), "chat-left-text", Qt::Key_C, tr("Comment"));
    removeComment = add(tr("Remove the comment"), "trash3", Qt::Key_Delete);
    undo = add(tr("Undo"), "arrow-counterclockwise", QKeySequence::Undo);
    design = add(tr("Set or remove the design image…"), "palette", Qt::Key_I, tr("Design image"));
    // A key that is held down must not decide on what has not been seen.
    for (QAction *action : std::as_const(headings.last().actions))
        action->setAutoRepeat(false);
}

void ViewerActions::addSteps()
{
    headings << Heading{tr("Move")};
    next = add(tr("Next screenshot"), "chevron-down", Qt::Key_J);
    previous = add(tr("Previous screenshot"), "chevron-up", Qt::Key_K);
    nextChange = add(tr("Next change"), "chevron-right", Qt::Key_N);
    previousChange = add(tr("Previous change"), "chevron-left", Qt::Key_P);
    nextState = add(tr("Next state of the journey"), "film", Qt::Key_Period);
    previousState = add(tr("Previous state of the journey"), "film", Qt::Key_Comma);
    for (QAction *filter : {add(tr("List screenshots that need review"), "circle", {}, tr("To review")),
                            add(tr("List changed screenshots"), "circle-half", {},
                                QCoreApplication::translate("forge", "Changed", "plural")),
                            add(tr("List all screenshots"), "image", {}, tr("All"))})
        filters.addAction(asSwitch(filter, false));
    onlyGrid = asSwitch(add(tr("Show only the grid"), "grid", Qt::Key_G), false);
}

void ViewerActions::addViews()
{
    headings << Heading{tr("Compare")};
    for (QAction *mode : {add(tr("Side by side"), "layout-split", Qt::Key_1), add(tr("Slider"), "vr", Qt::Key_2),
                          add(tr("Onion skin"), "layers-half", Qt::Key_3), add(tr("Blink"), "lightning", Qt::Key_4),
                          add(tr("Highlight"), "bullseye", Qt::Key_5)})
        modes.addAction(asSwitch(mode, modes.actions().isEmpty()));
    snapshot = asSwitch(add(tr("Show the retained page"), "code-slash", Qt::Key_S), false);
    snapshot->setAutoRepeat(false);
    towardsBefore = add(tr("Slide or fade left"), "chevron-left", Qt::Key_BracketLeft);
    towardsAfter = add(tr("Slide or fade right"), "chevron-right", Qt::Key_BracketRight);

    headings << Heading{tr("Look")};
    zoomIn = add(tr("Zoom in"), "zoom-in", Qt::Key_Plus);
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    zoomOut = add(tr("Zoom out"), "zoom-out", Qt::Key_Minus);
    fit = add(tr("Fit the whole page"), "fullscreen", Qt::Key_F);
    lifeSize = add(tr("Actual size"), "search", Qt::Key_0);
    align = asSwitch(add(tr("Align shifted content"), "arrows-collapse", Qt::Key_L), true);
    outlines = asSwitch(add(tr("Outline the changes"), "bounding-box", Qt::Key_O), true);
    findings = asSwitch(add(tr("Show the browser's findings"), "info-circle", Qt::Key_D), false);
    keys = add(tr("Show the viewer's keys"), "keyboard", Qt::Key_Question);
}

void showKeys(const ViewerActions &actions, QWidget *parent)
{
    actions.showKeys(parent, tr("Keys of the viewer"),
                     tr("Drag or scroll to pan, scroll with Ctrl to zoom, and double-click to comment."));
}

} // namespace forge
