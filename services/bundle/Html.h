#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace forge {

/// Markup that can only be made of elements and escaped text, so nothing from outside becomes a tag.
class Html
{
public:
    using Attributes = QList<std::pair<const char *, QString>>;

    Html() = default;
    Html(const QString &text);
    Html(const char *text) : Html(QString(text)) {}

    /// `tag` may carry classes, as in "div.card.wide".
    static Html element(const QByteArray &tag, const QList<Html> &children, const Attributes &attributes = {});
    /// A page that runs no script and makes no request. `style` must be Forge's own.
    static QByteArray page(const QString &language, const QString &title, const QByteArray &style, const Html &body);

    Html &operator<<(const Html &more);
    bool isEmpty() const { return m_markup.isEmpty(); }

private:
    QByteArray m_markup;
};

} // namespace forge
