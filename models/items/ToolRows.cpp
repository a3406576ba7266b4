#include "models/items/ToolRows.h"

#include "models/Text.h"

namespace forge {
namespace {

/// Translated once, because a list asks for them ten thousand times.
struct ToolWords {
    QString saving = tr("Saving…");
    QString approved = tr("Approved");
    QString rejected = tr("Rejected");
    QString moot = tr("Not in the lock file");
    QString unapproved = tr("Not approved");
    std::array<QString, 5> fates{unapproved, nameOf(ToolFate::New), nameOf(ToolFate::Changed),
                                 nameOf(ToolFate::Renamed), nameOf(ToolFate::Removed)};
    std::array<Status, 4> risks{statusOf(Risk::None), statusOf(Risk::Low), statusOf(Risk::Medium),
                                statusOf(Risk::High)};
    std::array<QString, 4> icons{iconOf(Risk::None), iconOf(Risk::Low), iconOf(Risk::Medium), iconOf(Risk::High)};

    Status of(ToolStanding standing) const
    {
        const std::array all{Status{unapproved, Tone::Muted}, Status{saving, Tone::Muted}, Status{approved, Tone::Ok},
                             Status{rejected, Tone::Danger}, Status{moot, Tone::Muted}};
        return all.at(static_cast<std::size_t>(standing));
    }
};

Status statusOfChange(const ToolDecisions &decisions, int change, const ToolWords &words)
{
    const ToolTally tally = decisions.tallyOf(decisions.review().changes.at(change).tools);
    if (tally.saving > 0)
        return words.of(ToolStanding::Saving);
    if (tally.open > 0 && decisions.isAccepted(change))
        return {counted(tally.open, tr("Marked as read, 1 not approved"), tr("Marked as read, %1 not approved")),
                Tone::Muted};
    if (tally.open > 0)
        return {counted(tally.open, tr("1 not approved"), tr("%1 not approved")), Tone::Muted};
    if (tally.approved + tally.rejected == 0)
        return words.of(ToolStanding::Moot);
    if (tally.approved > 0 && tally.rejected > 0)
        return {counted(tally.rejected, tr("1 rejected"), tr("%1 rejected")), Tone::Danger};
    return words.of(tally.rejected > 0 ? ToolStanding::Rejected : ToolStanding::Approved);
}

ListRow rowOfTool(const ToolDecisions &decisions, int place, const ToolWords &words)
{
    const ReviewedTool &tool = decisions.tool(place);
    const ToolStanding standing = decisions.standingOf(place);
    const auto [word, tone] = words.of(standing);
    ListRow row{.id = ReviewTarget{place}.id(), .title = tool.title, .detail = tool.gist, .word = word, .tone = tone};
    if (standing == ToolStanding::Saving) {
        row.icon = "hourglass-split";
    } else if (standing == ToolStanding::Moot) {
        row.word = nameOf(ToolFate::Removed);
    } else if (standing == ToolStanding::Open) {
        row.icon = pick(tool.risk, words.icons);
        row.word = tool.looksLikeAnother() ? tr("Look-alike") : words.fates.at(static_cast<std::size_t>(tool.fate()));
        row.tone = pick(tool.risk, words.risks).tone;
    }
    return row;
}

ListRow rowOfChange(const ToolDecisions &decisions, int place, const ToolWords &words)
{
    const auto &[change, tools] = decisions.review().changes.at(place);
    const Status status = statusOfChange(decisions, place, words);
    ListRow row{.id = ReviewTarget{.change = place}.id(),
                .title = change.summary,
                .detail = counted(tools.size(), decisions.tool(tools.first()).title, tr("%1 tools")),
                .tone = status.tone};
    if (status.word == words.saving) {
        row.icon = "hourglass-split";
    } else if (isOpen(decisions, {.change = place})) {
        row.icon = pick(change.risk, words.icons);
        row.tone = pick(change.risk, words.risks).tone;
        return row;
    } else if (status.tone == Tone::Muted && decisions.isAccepted(place)) {
        row.icon = "eye";
    }
    row.detail += " · " + status.word;
    return row;
}

/// Adds rows, and a heading with a count before each stretch of them.
class HeadedRows
{
public:
    template<class Title>
    void add(int rank, const Title &title, const ListRow &row)
    {
        if (std::exchange(m_rank, rank) != rank) {
            count();
            m_heading = m_rows.size();
            m_rows << ListRow::headingOf(title());
        }
        m_rows << row;
    }

    QList<ListRow> take()
    {
        count();
        return std::move(m_rows);
    }

private:
    void count()
    {
        if (!m_rows.isEmpty())
            m_rows[m_heading].word = QLocale().toString(m_rows.size() - m_heading - 1);
    }

    QList<ListRow> m_rows;
    qsizetype m_heading = 0;
    int m_rank = std::numeric_limits<int>::min();
};

bool isUneventful(const ReviewedTool &tool)
{
    return tool.risk == Risk::None && tool.fate() == ToolFate::Unchanged;
}

} // namespace

ReviewTarget ReviewTarget::ofId(const QString &id)
{
    const int place = id.mid(1).toInt();
    return {id.startsWith('t') ? place : -1, id.startsWith('c') ? place : -1};
}

QString ReviewTarget::id() const
{
    return tool >= 0 ? 't' + QString::number(tool) : 'c' + QString::number(change);
}

QList<ListRow> rowsOf(const ToolDecisions &decisions, const ToolFilter &filter)
{
    const ToolReview &review = decisions.review();
    const ToolWords words;
    const auto matches = [&](int tool) { return filter.matches.isEmpty() || filter.matches.testBit(tool); };
    const auto passes = [&](const ReviewTarget &target) { return !filter.onlyOpen || isOpen(decisions, target); };
    HeadedRows rows;
    for (int place = 0; filter.byChange && place < review.changes.size(); ++place) {
        const Risk risk = review.changes[place].change.risk;
        const auto title = [risk] { return statusOf(risk).word; };
        if (std::ranges::any_of(review.changes[place].tools, matches) && passes({.change = place}))
            rows.add(static_cast<int>(risk), title, rowOfChange(decisions, place, words));
    }
    for (int place = 0; !filter.byChange && place < review.tools.size(); ++place) {
        const ReviewedTool &tool = review.tools[place];
        const auto title = [&tool] { return headingOf(tool); };
        const bool shares = filter.change < 0 || std::ranges::count(tool.changes, filter.change, &SchemaChange::row);
        if (shares && matches(place) && passes({place}))
            rows.add(isUneventful(tool) ? -1 : static_cast<int>(tool.risk), title, rowOfTool(decisions, place, words));
    }
    return rows.take();
}

bool isOpen(const ToolDecisions &decisions, const ReviewTarget &target)
{
    const auto undecided = [&](int tool) {
        const ToolStanding standing = decisions.standingOf(tool);
        return standing == ToolStanding::Open || (standing == ToolStanding::Saving && !decisions.decisionOn(tool));
    };
    if (target.change < 0)
        return target.tool >= 0 && undecided(target.tool);
    return !decisions.isAccepted(target.change) &&
           std::ranges::any_of(decisions.review().changes.at(target.change).tools, undecided);
}

Status statusOf(const ToolDecisions &decisions, const ReviewTarget &target)
{
    const ToolWords words;
    return target.tool >= 0 ? words.of(decisions.standingOf(target.tool))
                            : statusOfChange(decisions, target.change, words);
}

QString headingOf(const ReviewedTool &tool)
{
    return isUneventful(tool) ? nameOf(ToolFate::Unchanged) : statusOf(tool.risk).word;
}

QString summaryOf(const ToolReview &review)
{
    QMap<ToolFate, int> counts;
    int served = 0;
    for (const ReviewedTool &tool : review.tools) {
        if (tool.newest().name.isEmpty())
            continue;
        ++counts[tool.fate()];
        served += tool.after ? 1 : 0;
    }
    QStringList parts{counted(served, tr("1 tool"), tr("%1 tools"))};
    const auto add = [&](ToolFate fate, const QString &one, const QString &many) {
        if (counts.contains(fate))
            parts << counted(counts.value(fate), one, many);
    };
    add(ToolFate::New, tr("1 new"), tr("%1 new"));
    add(ToolFate::Changed, tr("1 changed"), tr("%1 changed"));
    add(ToolFate::Renamed, tr("1 renamed"), tr("%1 renamed"));
    add(ToolFate::Removed, tr("1 removed"), tr("%1 removed"));
    return parts.join(" · ");
}

QString summaryOf(const ToolTally &tally)
{
    QStringList parts;
    const auto add = [&parts](int count, const QString &one, const QString &many) {
        if (count > 0)
            parts << counted(count, one, many);
    };
    add(tally.saving, tr("Saving 1…"), tr("Saving %1…"));
    add(tally.open, tr("1 to review"), tr("%1 to review"));
    add(tally.approved, tr("1 approved"), tr("%1 approved"));
    add(tally.rejected, tr("1 rejected"), tr("%1 rejected"));
    return parts.join(" · ");
}

} // namespace forge
