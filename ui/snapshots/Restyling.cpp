#include "ui/snapshots/Restyling.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

namespace forge {
namespace {

using Match = QRegularExpressionMatch;

QString rewritten(const QString &text, const QRegularExpression &pattern,
                  const std::function<QString(const Match &)> &replacement)
{
    QString result;
    qsizetype done = 0;
    for (const Match &match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return result += QStringView(text).sliced(done);
}

QString inTheme(QString css, ColorScheme theme)
{
    static const QRegularExpression query(R"(\(\s*+prefers-color-scheme\s*+:\s*+(light|dark)\s*+\))");
    static const QRegularExpression either(R"(color-scheme\s*+:\s*+(?:light\s++dark|dark\s++light))");
    // Each of the two may be a function itself.
    static const QRegularExpression pair(R"(light-dark\(((?:[^(),]++|\([^()]*+\))++),((?1))\))");
    const QString name = wireName(theme);
    css = rewritten(css, query, [&](const Match &match) {
        return match.captured(1) == name ? "(min-width: 0px)" : "(max-width: 0px)";
    });
    return css.replace(either, "color-scheme: " + name).replace(pair, theme == ColorScheme::Light ? "\\1" : "\\2");
}

/// By the matrices that define Oklab. What lies outside sRGB is clipped.
QString rgbOfOklch(const Match &colour)
{
    const double lightness = colour.captured(1).toDouble() / (colour.capturedLength(2) > 0 ? 100 : 1);
    const double hue = colour.captured(4).toDouble() * std::numbers::pi / 180;
    const double a = colour.captured(3).toDouble() * std::cos(hue);
    const double b = colour.captured(3).toDouble() * std::sin(hue);
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    QStringList channels;
    for (const double exact : {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
                               -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
                               -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s}) {
        const double linear = std::clamp(exact, 0.0, 1.0);
        const double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
        channels << QString::number(qRound(255 * encoded));
    }
    return "rgb(" + channels.join(' ');
}

QString inOlderWords(QString css)
{
    static const QRegularExpression oklch(R"(oklch\(\s*+([\d.]{1,12})(%?)\s++([\d.]{1,12})\s++([\d.]{1,12})(?:deg)?)");
    static const QRegularExpression range(R"(\((width|height)\s*+([<>])(=?)\s*+([\d.]++[a-z]++)\))");
    static const QRegularExpression viewportUnit(R"((?<=\d)[dsl](v[wh])(?=[\s;)}]|\z))");
    css = rewritten(css, range, [](const Match &match) {
        const bool least = match.captured(2) == ">";
        const QString strictly = least ? "calc(%1 + 0.5px)" : "calc(%1 - 0.5px)";
        const QString bound = match.capturedLength(3) > 0 ? match.captured(4) : strictly.arg(match.captured(4));
        return QString("(%1-%2: %3)").arg(least ? "min" : "max", match.captured(1), bound);
    });
    return rewritten(css, oklch, rgbOfOklch).replace(viewportUnit, "\\1");
}

} // namespace

QByteArray restyled(const QByteArray &html, ColorScheme theme)
{
    // A style element up to its end, or an attribute. The page's text may speak of CSS, and must stay as it is.
    static const QRegularExpression styles(R"(<style\b(?:[^<]++|<(?!/style))*+| style="[^"]*+)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto restyle = [theme](const Match &match) { return inOlderWords(inTheme(match.captured(), theme)); };
    return rewritten(QString::fromUtf8(html), styles, restyle).toUtf8();
}

} // namespace forge
