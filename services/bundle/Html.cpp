#include "services/bundle/Html.h"

#include "models/Text.h"

namespace forge {

Html::Html(const QString &text) : m_markup(printable(text).toHtmlEscaped().toUtf8()) {}

Html Html::element(const QByteArray &tag, const QList<Html> &children, const Attributes &attributes)
{
    const QByteArrayList words = tag.split('.');
    Html html;
    html.m_markup = '<' + words.first();
    if (words.size() > 1)
        html.m_markup += R"( class=")" + words.sliced(1).join(' ') + '"';
    for (const auto &[name, value] : attributes)
        html.m_markup += ' ' + QByteArray(name) + R"(=")" + value.toHtmlEscaped().toUtf8() + '"';
    html.m_markup += '>';
    for (const Html &child : children)
        html << child;
    html.m_markup += "</" + words.first() + '>';
    return html;
}

QByteArray Html::page(const QString &language, const QString &title, const QByteArray &style, const Html &body)
{
    Html head;
    head.m_markup = R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
                    R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; )"
                    R"(style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'"><style>)" +
                    style + "</style>";
    const Html whole = element("html", {element("head", {head, element("title", {title})}), element("body", {body})},
                               {{"lang", language}});
    return "<!doctype html>" + whole.m_markup + '\n';
}

Html &Html::operator<<(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

} // namespace forge
