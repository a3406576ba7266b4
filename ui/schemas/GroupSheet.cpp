#include "ui/schemas/GroupSheet.h"

#include "models/ShortList.h"
#include "models/Text.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Sheet.h"

#include <QCheckBox>

namespace forge {
namespace {

using HeldTools = QMap<ToolHold, QList<int>>;

HeldTools sortedByHold(const ToolDecisions &decisions, const ToolVerdict &verdict)
{
    HeldTools tools;
    for (const int place : verdict.tools) {
        // To reject is safe whatever else a tool holds, but a removal cannot be rejected.
        if (verdict.decision == ToolDecision::Approved)
            tools[decisions.holdOn(place, verdict.change)] << place;
        else if (decisions.decisionOn(place))
            tools[ToolHold::Decided] << place;
        else if (decisions.tool(place).after)
            tools[ToolHold::None] << place;
    }
    return tools;
}

QString someNames(const ToolDecisions &decisions, const QList<int> &places)
{
    return shortList(places.size(), [&](qsizetype at) { return decisions.tool(places[at]).title; }, 5);
}

QWidget *outcomesOf(const ToolDecisions &decisions, const HeldTools &tools, const ToolVerdict &verdict)
{
    const bool approving = verdict.decision == ToolDecision::Approved;
    QList<QWidget *> rows;
    const auto add = [&](ToolHold hold, Tone tone, const QString &one, const QString &many) {
        if (const QList<int> places = tools.value(hold); !places.isEmpty())
            rows << cardRow({new Glyph(tone),
                             {column({new Label(counted(places.size(), one, many)),
                                      new Line(someNames(decisions, places), Type::Small, Hue::Muted)},
                                     2),
                              1}});
    };
    if (approving && tools.value(ToolHold::None).isEmpty())
        rows << cardRow({new Glyph(Tone::Muted), {new Label(tr("No tool will be approved yet")), 1}});
    if (approving)
        add(ToolHold::None, Tone::Ok, tr("1 tool will be approved"), tr("%1 tools will be approved"));
    else
        add(ToolHold::None, Tone::Danger, tr("1 tool will be rejected"), tr("%1 tools will be rejected"));
    add(ToolHold::HighRisk, Tone::Warn, tr("1 is of high risk, and is approved only on its own page"),
        tr("%1 are of high risk, and are approved only on their own pages"));
    add(ToolHold::OtherChanges, Tone::Muted, tr("1 has other changes, and stays to review"),
        tr("%1 have other changes, and stay to review"));
    add(ToolHold::Decided, Tone::Muted, tr("1 has a decision, and keeps it"), tr("%1 have a decision, and keep it"));
    const qsizetype settled = tools.value(ToolHold::None).size() + tools.value(ToolHold::Decided).size();
    if (approving && verdict.change >= 0 && settled < verdict.tools.size()) {
        rows << cardRow({new Glyph("eye", Hue::Muted),
                         {column({new Label(tr("Until its tools are approved, the change is only marked as read")),
                                  new Label(tr("The mark is not saved. Your note goes into each tool's approval."),
                                            Type::Small, Ink::Muted)},
                                 2),
                          1}});
    }
    return rows.isEmpty() ? nullptr : card(rows);
}

Sheet *sheetToDecide(QWidget *parent, const QString &group, bool approving)
{
    return new Sheet(parent, approving ? tr("Approve this group?") : tr("Reject this group?"), group,
                     approving ? tr("Approve") : tr("Reject"));
}

} // namespace

void confirmGroup(QWidget *parent, const ToolDecisions &decisions, const QString &group, const ToolVerdict &verdict,
                  const std::function<void(const ToolVerdict &)> &onConfirmed)
{
    const bool approving = verdict.decision == ToolDecision::Approved;
    const HeldTools tools = sortedByHold(decisions, verdict);
    const QList<int> covered = tools.value(ToolHold::None);
    const QList<int> unread = tools.value(ToolHold::Unread);

    const bool onlyMarks = approving && verdict.change >= 0 && covered.isEmpty() && unread.isEmpty();
    auto *sheet = onlyMarks ? new Sheet(parent, tr("Mark this change as read?"), group, tr("Mark as read"))
                            : sheetToDecide(parent, group, approving);
    auto *alsoUnread = new QCheckBox(counted(unread.size(), tr("&Approve 1 tool without reading its page"),
                                             tr("&Approve %1 tools without reading their pages")),
                                     sheet);
    QLineEdit *note = lineEdit(tr("Optional"));
    note->setMaxLength(2000);
    note->setText(verdict.note);
    QBoxLayout *outcomes = column({});
    QList<Item> body{holding(outcomes)};
    if (unread.isEmpty())
        alsoUnread->hide();
    else
        body << explained(
            alsoUnread,
            tr("An approval covers the whole of a tool, read or not: %1.").arg(someNames(decisions, unread)));
    sheet->setBody(body << field(tr("Note"), note));

    const auto chosen = [=] { return alsoUnread->isChecked() ? covered + unread : covered; };
    const auto showOutcomes = [=] {
        HeldTools now = tools;
        now[ToolHold::None] = chosen();
        replaceContent(outcomes, column({outcomesOf(decisions, now, verdict)}));
        // A change can be marked as read even while each of its tools waits for another.
        sheet->setReady(!chosen().isEmpty() || (approving && verdict.change >= 0));
    };
    showOutcomes();
    QObject::connect(alsoUnread, &QCheckBox::toggled, sheet, showOutcomes);
    QObject::connect(sheet, &Sheet::confirmed, parent, [=] {
        sheet->accept();
        onConfirmed({chosen(), verdict.decision, note->text().trimmed(), approving ? verdict.change : -1});
    });
    sheet->open();
    note->setFocus();
}

} // namespace forge
