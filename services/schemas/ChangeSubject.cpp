#include "services/schemas/ChangeSubject.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"

namespace forge {

ChangeSubject ChangeSubject::property(std::string_view key) const
{
    const QString step = QString::fromUtf8(QByteArrayView(key));
    return below(name.isEmpty() ? step : '.' + step);
}

ChangeSubject ChangeSubject::below(const QString &step) const
{
    constexpr qsizetype longest = 76;
    ChangeSubject inner = *this;
    inner.name += step;
    if (inner.name.size() > longest) {
        const QString end = inner.name.right(longest);
        inner.name = QStringLiteral("…") + end.mid(end.front().isLowSurrogate() ? 1 : 0);
    }
    return inner;
}

ChangeSubject ChangeSubject::within(const QString &where, Polarity turn) const
{
    ChangeSubject inner = *this;
    if (!where.isEmpty())
        inner.context = where;
    if (turn == Polarity::Unknown || polarity == Polarity::Unknown)
        inner.polarity = Polarity::Unknown;
    else
        inner.polarity = turn == polarity ? Polarity::Straight : Polarity::Inverted;
    return inner;
}

QString ChangeSubject::label() const
{
    QString text = output ? tr("The output") : tr("The input");
    if (!name.isEmpty())
        text = output ? tr("Output %1").arg(inQuotes(name)) : inQuotes(name);
    return context.isEmpty() ? text : tr("%1 (%2)").arg(text, context);
}

QString ChangeSubject::noun() const
{
    QString text = output ? tr("the output") : tr("the input");
    if (!name.isEmpty())
        text = output ? tr("output %1").arg(inQuotes(name)) : inQuotes(name);
    return context.isEmpty() ? text : tr("%1 (%2)").arg(text, context);
}

void ChangeSubject::report(ChangeLog &log, Leeway leeway, const Versions &place, const QString &summary) const
{
    if (leeway == Leeway::Unknown || polarity == Polarity::Unknown) {
        log.add(SchemaChangeKind::ConstraintChanged, Risk::Medium, place, summary);
        return;
    }
    const bool inverted = polarity == Polarity::Inverted;
    if ((leeway == Leeway::More) != inverted) {
        log.add(SchemaChangeKind::ConstraintLoosened, Risk::Medium, place,
                inverted ? summary + ' ' + tr("That is negated, so more values pass.") : summary);
    } else {
        log.add(SchemaChangeKind::ConstraintTightened, Risk::Low, place,
                inverted ? summary + ' ' + tr("That is negated, so fewer values pass.") : summary);
    }
}

} // namespace forge
