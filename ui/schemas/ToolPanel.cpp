#include "ui/schemas/ToolPanel.h"

#include "models/Text.h"
#include "models/items/ToolJson.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/KeyButton.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"
#include "ui/widgets/Segments.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace forge {
namespace {

QWidget *riskBadge(Risk risk)
{
    return new Badge(statusOf(risk), iconOf(risk));
}

QLayout *titleOfTool(const ReviewedTool &tool)
{
    const bool uneventful = tool.risk == Risk::None && !tool.hasTwoVersions();
    const QString fate = tool.fate() == ToolFate::Renamed
                             ? tr("Renamed from %1").arg(plainOf(styledName(tool.before->name.left(200), true)))
                             : nameOf(tool.fate());
    return row({new Line(tool.title, Type::Heading),
                tool.looksLikeAnother() ? new Badge({tr("Look-alike name"), Tone::Danger}, "eye") : nullptr,
                uneventful ? nullptr : riskBadge(tool.risk), new Line(fate, Type::Small, Hue::Muted), Item::spring()});
}

} // namespace

ToolPanel::ToolPanel(const ToolDecisions &decisions, ToolActions &actions, ToolDocumenter documenter)
    : m_decisions(decisions),
      m_actions(actions),
      m_documenter(std::move(documenter)),
      m_verdicts(holding(row({new KeyButton(actions.reject), new KeyButton(actions.approve)}))),
      m_views(segmentsOf(tr("View"), actions.views)),
      m_sharers(new KeyButton(actions.sharers))
{
    m_stack->addWidget(m_page);
    m_stack->addWidget(m_json);
    m_page->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_page->addActions({actions.copyPage, actions.copyJson, actions.copyDigest});
    m_note->setAccessibleName(tr("Note"));
    m_note->setFrame(false);
    m_note->setMaxLength(2000);
    m_note->setFixedHeight(rowHeight());
    QLayout *header = column({row({{m_title, 1}, m_verdicts}), row({m_views, m_sharers, Item::spring(), m_standing})},
                             8, {24, 8, 24, 8});
    m_pane = new Pane(
        holding(column({header,
                        divider(),
                        {m_stack, 1},
                        divider(),
                        row({new Glyph("chat-left-text", Hue::Muted), {m_note, 1}, keyCap(actions.note->shortcut())}, 4,
                            {24, 4, 24, 5})},
                       0)));
    setLayout(column({m_pane}));

    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    m_patience.callOnTimeout(this, [this] { m_pane->showEmpty("hourglass-split", tr("Loading…"), {}); });
    connect(m_page, &ToolPageView::toolClicked, this, &ToolPanel::toolClicked);
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString &text) { m_drafts[noteKey()] = text; });
    connectActions();
}

void ToolPanel::connectActions()
{
    const auto on = [this](QAction *action, const auto &slot) { connect(action, &QAction::triggered, this, slot); };
    const auto scroll = [this](QAbstractSlider::SliderAction how) {
        static_cast<QAbstractScrollArea *>(m_stack->currentWidget())->verticalScrollBar()->triggerAction(how);
    };
    const auto copy = [](const QString &text) { QGuiApplication::clipboard()->setText(text); };
    on(m_actions.pageDown, [scroll] { scroll(QAbstractSlider::SliderPageStepAdd); });
    on(m_actions.pageUp, [scroll] { scroll(QAbstractSlider::SliderPageStepSub); });
    on(m_actions.note, [this] { m_note->setFocus(); });
    on(m_actions.copyPage, [this, copy] { copy(m_page->page().text()); });
    on(m_actions.copyJson, [this, copy] { copy(m_decisions.tool(shownTool()).newest().json); });
    on(m_actions.copyDigest, [this, copy] { copy(m_decisions.tool(shownTool()).newest().digest); });
    connect(&m_actions.views, &QActionGroup::triggered, this, [this] { display(m_wanted); });
}

int ToolPanel::toolOf(const ReviewTarget &target) const
{
    const QList<int> sharers = m_decisions.review().changes.value(target.change).tools;
    return sharers.size() == 1 ? sharers.first() : target.tool;
}

QString ToolPanel::noteKey() const
{
    return (shownTool() >= 0 ? ReviewTarget{shownTool()} : m_shown).id();
}

void ToolPanel::forget()
{
    m_drafts.clear();
    display({});
}

void ToolPanel::display(const ReviewTarget &target)
{
    m_wanted = target;
    ++m_newestRequest;
    if (target.isValid())
        return fetch();
    m_shown = {};
    m_patience.stop();
    m_pane->showEmpty("tools", tr("Nothing is selected"), tr("Choose a tool or a change from the list."));
    emit shown();
}

/// One page is made at a time, so a key that is held down leaves no queue behind it.
void ToolPanel::fetch()
{
    if (std::exchange(m_fetching, true))
        return;
    const auto make = [decisions = m_decisions, documenter = m_documenter, view = m_actions.view(),
                       change = m_wanted.change, place = toolOf(m_wanted)]() -> Content {
        if (place < 0)
            return ToolPage::ofChange(decisions, change);
        const ReviewedTool &tool = decisions.tool(place);
        if (view == ToolView::Json || view == ToolView::Canonical)
            return view == ToolView::Json ? indentedJsonOf(tool) : canonicalJsonOf(tool);
        return ToolPage::ofTool(tool, documenter,
                                view == ToolView::Compared ? ToolPage::Form::Compared : ToolPage::Form::Newest, change);
    };
    m_patience.start();
    inBackground(this, make, [this, request = m_newestRequest](const Content &content) {
        m_fetching = false;
        if (request == m_newestRequest)
            present(m_wanted, content);
        else if (m_wanted.isValid())
            fetch();
    });
}

void ToolPanel::present(const ReviewTarget &target, const Content &content)
{
    m_patience.stop();
    m_shown = target;
    m_pane->showContent();
    if (const auto *page = std::get_if<ToolPage>(&content)) {
        m_stack->setCurrentWidget(m_page);
        m_page->setPage(*page);
    } else {
        m_stack->setCurrentWidget(m_json);
        m_json->setListing(std::get<Listing>(content));
    }
    showHeader();
    emit shown();
}

void ToolPanel::showDecisions()
{
    if (m_shown.isValid())
        showHeader();
    // The page of a change says where each of its tools stands.
    if (m_wanted.isValid() && toolOf(m_wanted) < 0)
        display(m_wanted);
}

void ToolPanel::showHeader()
{
    const int place = shownTool();
    const bool decidable = m_decisions.review().origin.decidable;
    const Status standing = statusOf(m_decisions, place >= 0 ? ReviewTarget{place} : m_shown);
    QList<Item> facts;
    if (place >= 0) {
        const ReviewedTool &tool = m_decisions.tool(place);
        replaceContent(m_title, titleOfTool(tool));
        facts << (tool.hasTwoVersions() ? digestChip(tr("was"), tool.before->digest) : nullptr)
              << digestChip(tr("digest"), tool.newest().digest);
    } else {
        const SharedChange &shared = m_decisions.review().changes.at(m_shown.change);
        replaceContent(m_title,
                       row({new Line(tr("The same change in %1 tools").arg(shared.tools.size()), Type::Heading),
                            riskBadge(shared.change.risk), Item::spring()}));
    }
    replaceContent(m_standing, row(facts << new Badge(standing)));
    m_verdicts->setVisible(decidable);
    m_views->setVisible(place >= 0);
    m_sharers->setVisible(place < 0);

    const QString kept = place >= 0 ? m_decisions.noteOn(place) : m_decisions.noteOnChange(m_shown.change);
    const bool removed = place >= 0 && !m_decisions.tool(place).after;
    // A note outlives a save that fails. Once saved, it may follow the notes on the tool's changes.
    if (const QString draft = m_drafts.value(noteKey()).trimmed();
        !m_decisions.isSaving() && (kept == draft || kept.endsWith("; " + draft)))
        m_drafts.remove(noteKey());
    // A lock file may come from anyone.
    if (const QString text = m_drafts.value(noteKey(), printable(kept)); text != m_note->text())
        m_note->setText(text);
    m_note->setReadOnly(!decidable || removed);
    if (removed)
        m_note->setPlaceholderText(tr("Approving a removal takes it out of the lock file, so no note is kept"));
    else
        m_note->setPlaceholderText(decidable ? tr("A note, which is saved with the decision") : tr("No note"));
}

void ToolPanel::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape || (enter && m_note->hasFocus()))
        emit noteFinished(enter);
    else
        QWidget::keyPressEvent(event);
}

} // namespace forge
