#include "ui/schemas/Paragraph.h"

#include "ui/theme/Drawing.h"

namespace forge {
namespace {

struct FaceLook {
    Type type;
    Hue ink;
};

FaceLook lookOfFace(RunFace face)
{
    constexpr std::array<FaceLook, 10> looks{{{Type::Body, Hue::Text},
                                              {Type::Strong, Hue::Text},
                                              {Type::Small, Hue::Muted},
                                              {Type::Code, Hue::Text},
                                              {Type::Code, Hue::Muted},
                                              {Type::Code, Hue::Text},
                                              {Type::Code, Hue::OnAccent},
                                              {Type::Small, Hue::Muted},
                                              {Type::Small, Hue::Warn},
                                              {Type::Small, Hue::Accent}}};
    return looks.at(static_cast<std::size_t>(face));
}

bool isPill(const StyledRun &run)
{
    return run.face == RunFace::Pill || run.face == RunFace::WaryPill;
}

QColor fillOfRun(const StyledRun &run)
{
    if (run.face == RunFace::Hidden)
        return color(Hue::Danger);
    // Green would say that what a server has added is good.
    if (run.mark == RunMark::Added)
        return run.face == RunFace::WaryPill ? tint(Hue::Warn, 0.35F) : tint(Hue::Accent, 0.25F);
    if (run.mark != RunMark::None)
        return tint(Hue::Danger, 0.25F);
    return isPill(run) ? tint(lookOfFace(run.face).ink, 0.12F) : QColor();
}

QTextCharFormat formatOfRun(const StyledRun &run)
{
    const auto [type, ink] = lookOfFace(run.face);
    QTextCharFormat format;
    format.setFont(fontFor(type));
    if (run.face == RunFace::Name)
        format.setFontWeight(QFont::Bold);
    format.setForeground(color(run.mark == RunMark::None || run.face == RunFace::Hidden ? ink : Hue::Text));
    if (const QColor fill = fillOfRun(run); fill.isValid() && !isPill(run))
        format.setBackground(fill);
    // Colour is not all that tells the two apart.
    format.setFontStrikeOut(run.mark == RunMark::Struck);
    return format;
}

/// Right-to-left words take what stands beside them into their own order. In prose that is right, and it ends with the
/// run. In code it ends at the next ASCII character, so that values and punctuation stay where they were served.
QString withDirectionContained(const StyledRun &run)
{
    constexpr char16_t leftToRightMark = 0x200e;
    const bool code = lookOfFace(run.face).type == Type::Code;
    QString text;
    bool reversed = false;
    for (const char32_t letter : run.text.toUcs4()) {
        if (code && letter > ' ' && letter < 0x7f && std::exchange(reversed, false))
            text += QChar(leftToRightMark);
        reversed = reversed || runsRightToLeft(letter);
        text += QStringView(QChar::fromUcs4(letter));
    }
    return reversed ? text + QChar(leftToRightMark) : text;
}

QString drawnText(const StyledRun &run)
{
    if (isPill(run))
        return QString("  " + run.text + "  ").replace(' ', QChar::Nbsp);
    return withDirectionContained(run).remove('\r').replace('\n', QChar::LineSeparator);
}

} // namespace

int Paragraph::lineHeight()
{
    return rowHeight() - 8;
}

Paragraph::Paragraph(const StyledText &text, int width, Qt::Alignment alignment)
{
    QString plain;
    QList<QTextLayout::FormatRange> formats;
    for (const StyledRun &run : text) {
        const int start = static_cast<int>(plain.size());
        plain += drawnText(run);
        const int end = static_cast<int>(plain.size());
        formats << QTextLayout::FormatRange{start, end - start, formatOfRun(run)};
        if (isPill(run))
            m_pills << Backing{start, end, fillOfRun(run)};
    }
    if (plain.endsWith(QChar::LineSeparator))
        plain.chop(1);
    if (plain.isEmpty())
        return;

    QTextOption option(alignment);
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(lineHeight());
    m_layout.setText(plain);
    m_layout.setFont(fontFor(Type::Body));
    m_layout.setTextOption(option);
    m_layout.setFormats(formats);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    const int step = lineHeight() + (m_pills.size() > 1 ? 4 : 0);
    const QFontMetrics metrics(m_layout.font());
    const int baseline = (step - metrics.height()) / 2 + metrics.ascent();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(std::max(width, step));
        line.setPosition({0, m_height + baseline - line.ascent()});
        m_height += step;
        m_width = std::max(m_width, qCeil(line.naturalTextWidth()));
    }
    m_layout.endLayout();
}

void Paragraph::draw(QPainter &painter, const QPoint &origin) const
{
    if (m_height == 0)
        return;
    for (const Backing &pill : m_pills) {
        const QTextLine line = m_layout.lineForTextPosition(pill.start);
        const int left = qRound(line.cursorToX(pill.start));
        const int top = qRound(line.y() + line.ascent()) - lineHeight() * 7 / 10;
        const QRect area(left, top, qRound(line.cursorToX(pill.end)) - left, lineHeight());
        drawBox(painter, area.translated(origin), pill.fill, Qt::transparent, area.height() / 2.0);
    }
    m_layout.draw(&painter, origin);
}

} // namespace forge
