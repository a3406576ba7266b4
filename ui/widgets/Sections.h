#pragma once

#include "ui/widgets/Layout.h"

#include <QAbstractButton>

namespace forge {

// The parts that the read-only views are put together from.

/// The title of a page, with `controls` at the far end.
QLayout *pageHeader(const QString &title, const QList<Item> &controls = {});

/// A small heading, with an optional remark beside it, over `body`.
QWidget *section(const QString &title, QWidget *body, const QString &remark = {});

struct Fact {
    QString name;
    QWidget *value; ///< Null leaves the fact out.
};

QWidget *facts(const QList<Fact> &all);

inline constexpr QMargins cardMargins{12, 8, 12, 8};

/// A row for a card.
QWidget *cardRow(const QList<Item> &items);
/// A row for a card that leads somewhere. `name` is what a screen reader says.
QWidget *linkRow(const QString &name, const QList<Item> &items, QObject *context, const std::function<void()> &onClick);

/// A shortened id or digest, which a click copies whole.
QWidget *digestChip(const QString &name, const QString &digest);

/// A tinted box with a cause and a next step.
QWidget *callout(Tone tone, const QString &title, const QString &text, QWidget *control = nullptr);

} // namespace forge
