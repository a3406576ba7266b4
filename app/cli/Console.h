#pragma once

#include "models/Labels.h"

namespace forge {

/// Text in one style. Whatever it holds is printed as text, never as a command to the terminal.
struct Span {
    Span(QString text = {}, std::optional<Tone> tone = {}, bool bold = false)
        : text(std::move(text)), tone(tone), bold(bold)
    {}
    Span(const char *text) : text(text) {}
    /// A shape, a word and a colour.
    Span(const Status &status);

    QString text;
    std::optional<Tone> tone;
    bool bold = false;
};

using Spans = QList<Span>;

inline Span muted(const QString &text)
{
    return {text, Tone::Muted};
}

inline Span strong(const QString &text)
{
    return {text, {}, true};
}

class Console
{
public:
    static Console output();
    static Console progress();

    bool isTerminal() const;

    void raw(QByteArrayView bytes) const;
    /// One document, and a line end.
    void json(const QByteArray &document) const;
    void json(Value value) const;
    void line(const Spans &spans = {}) const;
    /// Aligned columns. The last may run over several lines.
    void table(const QList<Spans> &rows, int indent = 0) const;

private:
    explicit Console(int descriptor);

    int m_descriptor;
    bool m_coloured;
};

/// Prints the error, and gives the exit status for it.
int reportFailure(const Error &error, bool json);

} // namespace forge
