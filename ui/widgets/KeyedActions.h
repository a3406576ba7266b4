#pragma once

#include <QAction>

namespace forge {

/// The actions of a screen that is worked by single keys, under headings. Each is off until the screen turns it on.
class KeyedActions : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    struct Heading {
        QString title;
        QList<QAction *> actions;
    };

    QList<QAction *> all() const;
    /// With a null between each two headings.
    static QList<QAction *> menuOf(const QList<Heading> &some);
    /// Opens a sheet that lists the keys.
    void showKeys(QWidget *parent, const QString &title, const QString &introduction) const;

    QList<Heading> headings;

protected:
    /// It goes under the last heading.
    QAction *add(const QString &text, const QString &icon, const QKeySequence &key = {}, const QString &label = {});
    static QAction *asSwitch(QAction *action, bool on);
};

} // namespace forge
