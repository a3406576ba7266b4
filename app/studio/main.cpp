#include "app/studio/Documents.h"
#include "models/Language.h"
#include "models/Version.h"
#include "services/api/CoreChoice.h"
#include "services/api/LocalCoreClient.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

namespace {

using namespace forge;

constexpr int badInput = 2;
constexpr int unreachable = 3;

struct Options {
    bool sample = false;
    QString run;
    std::optional<QString> core;
    QStringList paths; ///< At most two.
};

/// Needs no display, and ends the program for --help, --version and bad input.
Options parseOptions(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    installLanguage();
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("Hand work to coding agents, and accept it on evidence."));
    const QCommandLineOption help({"h", "help"}, tr("Show this help."));
    const QCommandLineOption version("version", tr("Show the version."));
    const QCommandLineOption sample("sample", tr("Start a run of the sample project, and open it."));
    const QCommandLineOption run("run", tr("Open this run."), "ID");
    const QCommandLineOption core("core", tr("Work with this saved core, or with local for this computer."), "NAME");
    parser.addOptions({help, version, sample, run, core});

    parser.addPositionalArgument(
        "PATH", tr("Open tool lists, images, folders or a bundle with no project. Two are compared."), "[PATH [PATH]]");

    QString problem;
    if (!parser.parse(QCoreApplication::arguments()))
        problem = parser.errorText();
    else if (const QStringList paths = parser.positionalArguments(); paths.size() > 2)
        problem = tr("Unexpected argument '%1'.").arg(paths.last());
    else if (!paths.isEmpty() && !parser.optionNames().isEmpty())
        problem = tr("Files are opened with no other option.");
    else if (const auto absent =
                 std::ranges::find_if(paths, [](const QString &path) { return !QFileInfo::exists(path); });
             absent != paths.end())
        problem = tr("There is no file or folder %1.").arg(*absent);
    else if (parser.isSet(sample) && parser.isSet(run))
        problem = tr("Give either --sample or --run.");
    if (!problem.isEmpty()) {
        QTextStream(stderr) << printable(problem) << ' ' << tr("See forge-studio --help.") << Qt::endl;
        std::exit(badInput);
    }
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    return {parser.isSet(sample), parser.value(run),
            parser.isSet(core) ? std::optional(parser.value(core)) : std::nullopt, parser.positionalArguments()};
}

void dressApplication()
{
    installLook();
    QGuiApplication::setDesktopFileName("forge-studio");
    QApplication::setWindowIcon(QIcon(installedPath("share/icons/hicolor/scalable/apps/forge-studio.svg")));
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("forge-studio");
    QCoreApplication::setApplicationVersion(forgeVersion());
    const Options options = argc > 1 ? parseOptions(argc, argv) : Options{};

    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        QTextStream(stderr) << tr("There is no display. Use the forge command, which does all that the studio does.")
                            << Qt::endl;
        return unreachable;
    }

    const QApplication application(argc, argv);
    installLanguage();
    const Home home = Home::fromEnvironment();
    const QString settingsFile = home.path() + "/studio.ini";
    if (!options.paths.isEmpty()) {
        dressApplication();
        applyTheme(savedTheme(QSettings(settingsFile, QSettings::IniFormat)));
        openDocuments(options.paths, settingsFile);
        return QApplication::exec();
    }

    LocalCoreClient computer(home);
    Cores cores(computer, std::bind_front(clientForCore, home), settingsFile, options.core);

    dressApplication();
    MainWindow window(cores);
    acceptDocuments(window, settingsFile);
    window.show();
    if (options.sample)
        cores.studio().actions.trySample->trigger();
    else if (!options.run.isEmpty())
        cores.studio().go(Place::ofRun(options.run));
    return QApplication::exec();
}
