#pragma once

#include "models/Result.h"

#include <QTest>

#include <functional>
#include <source_location>

namespace forge {

bool registerSuite(const char *name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, or all of them. Later arguments go to Qt Test.
int runSuites(const QStringList &arguments);

/// Fails the running test function and leaves it, from any depth. Qt 6.4 then leaves the rest of the suite too.
[[noreturn]] void abandonTest(const QString &why, const std::source_location &where = std::source_location::current());

/// The value of a Result that the test depends on.
template<class T>
T must(Result<T> result, const std::source_location &where = std::source_location::current())
{
    if (!result)
        abandonTest(result.error().message + ' ' + result.error().next, where);
    return result.take();
}

/// The error of a Result that the test expects to fail.
template<class T>
Error refusal(const Result<T> &result, const std::source_location &where = std::source_location::current())
{
    if (result)
        abandonTest("This was expected to fail.", where);
    return result.error();
}

bool sandboxWorks();

/// A reference would dangle where the text is part of a temporary.
inline QString copyOfText(QString text)
{
    return text;
}

} // namespace forge

#define FORGE_SUITE(Suite)                                                                                             \
    static const bool registered##Suite = forge::registerSuite(#Suite, [] { return std::make_unique<Suite>(); })

#define SKIP_WITHOUT_SANDBOX()                                                                                         \
    if (!forge::sandboxWorks())                                                                                        \
    QSKIP("needs user namespaces")

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searched = forge::copyOfText(text);                                                              \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)
