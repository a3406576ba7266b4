#include "ui/schemas/ToolActions.h"

namespace forge {

ToolActions::ToolActions()
{
    addDecisions();
    addSteps();
    addViews();
}

void ToolActions::addDecisions()
{
    headings << Heading{tr("Decide")};
    approve = add(tr("Approve"), "check2", Qt::Key_A, tr("Approve"));
    reject = add(tr("Reject"), "x-lg", Qt::Key_R, tr("Reject"));
    approveGroup = add(tr("Approve the group…"), "check2-all", Qt::SHIFT | Qt::Key_A);
    rejectGroup = add(tr("Reject the group…"), "x-lg", Qt::SHIFT | Qt::Key_R);
    clear = add(tr("Take back the decision"), "eraser", Qt::Key_U);
    note = add(tr("Write a note"), "chat-left-text", Qt::Key_C);
    undo = add(tr("Undo"), "arrow-counterclockwise", QKeySequence::Undo);
    // A key that is held down must not decide on what has not been seen.
    for (QAction *action : std::as_const(headings.last().actions))
        action->setAutoRepeat(false);
}

void ToolActions::addSteps()
{
    headings << Heading{tr("Move")};
    next = add(tr("Next row"), "chevron-down", Qt::Key_J);
    previous = add(tr("Previous row"), "chevron-up", Qt::Key_K);
    nextOpen = add(tr("Next to review"), "arrow-right-circle", Qt::Key_N);
    pageDown = add(tr("Read on"), "chevron-down", Qt::Key_F);
    pageUp = add(tr("Read back"), "chevron-up", Qt::Key_B);
    find = add(tr("Search"), "search");
    find->setShortcuts({Qt::Key_Slash, QKeySequence::Find});
}

void ToolActions::addViews()
{
    headings << Heading{tr("List")};
    byTool = lists.addAction(asSwitch(add(tr("List by tool"), "tools", Qt::Key_T, tr("Tools")), true));
    byChange = lists.addAction(asSwitch(add(tr("List by change"), "collection", Qt::Key_G, tr("Changes")), false));
    onlyOpen = asSwitch(add(tr("List only what is to review"), "circle", Qt::Key_O, tr("To review")), false);
    sharers = add(tr("List this change's tools"), "list-ul", Qt::Key_L, tr("List the tools"));

    headings << Heading{tr("Show")};
    for (QAction *view : {add(tr("Old beside new"), "layout-split", Qt::Key_1, tr("Review")),
                          add(tr("Documentation"), "journal-text", Qt::Key_2, tr("Documentation")),
                          add(tr("Indented JSON"), "braces", Qt::Key_3, tr("JSON")),
                          add(tr("Canonical JSON and digest"), "code-slash", Qt::Key_4, tr("Canonical"))})
        views.addAction(asSwitch(view, views.actions().isEmpty()));
    copyPage = add(tr("Copy the page as text"), "clipboard", Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    copyJson = add(tr("Copy the canonical JSON"), "clipboard");
    copyDigest = add(tr("Copy the digest"), "clipboard");
    keys = add(tr("Show the keys"), "keyboard", Qt::Key_Question);
}

} // namespace forge
