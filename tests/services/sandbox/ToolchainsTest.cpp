#include "services/sandbox/Toolchains.h"
#include "tests/rigs/RepositoryRig.h"
#include "tests/rigs/WorkerRig.h"

namespace forge {

class ToolchainsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachManagerResolvesToItsInstallation();
};

void ToolchainsTest::eachManagerResolvesToItsInstallation()
{
    const RepositoryRig repository;
    const RepositoryRig home;
    const QString top = home.path();
    home.write({{".nvm/versions/node/v20/bin/node", "#!/bin/sh\n"},
                {".nvm/versions/node/v20/lib/node_modules/npm/bin/npm-cli.js", "#!/bin/sh\n"},
                {".pyenv/shims/python3", "#!/bin/sh\n"},
                {".pyenv/bin/pyenv", "#!/bin/sh\necho \"${0%/bin/*}/versions/$(cat .python-version)/bin/$2\"\n"},
                {".pyenv/versions/3.12/bin/python3", "#!/bin/sh\n"},
                {".pyenv/versions/3.12/lib/os.py", ""},
                {".cargo/bin/cargo", "#!/bin/sh\n"},
                {".cargo/bin/rustup", "#!/bin/sh\necho \"${0%/.cargo/*}/.rustup/toolchains/stable/bin/$2\"\n"},
                {".cargo/credentials.toml", "token"},
                {".rustup/toolchains/stable/bin/cargo", "#!/bin/sh\n"},
                {".rustup/toolchains/stable/lib/std.so", ""},
                {".local/bin/uv", "#!/bin/sh\n"},
                {".local/lib/other", ""},
                {"go/bin/gopls", "#!/bin/sh\n"},
                {"go/lib/private", ""},
                {"secrets/bin/python3", "#!/bin/sh\n"},
                {"secrets/lib/key", ""}});
    QFile::link("../lib/node_modules/npm/bin/npm-cli.js", top + "/.nvm/versions/node/v20/bin/npm");
    const ScopedVariables path(
        {{"PATH",
          QString("%1/.nvm/versions/node/v20/bin:%1/.pyenv/shims:%1/.cargo/bin:%1/.local/bin:%1/go/bin:/usr/bin")
              .arg(top)}});
    const auto roots = [&] {
        QStringList found;
        for (const Toolchain &toolchain : findToolchains(repository.path(), {"make", "gopls"})) {
            if (isWithin(toolchain.root, top))
                found << toolchain.root.mid(top.size() + 1);
        }
        return found;
    };

    repository.write({{".python-version", "3.12"}});
    QCOMPARE(roots(), (QStringList{".nvm/versions/node/v20", ".pyenv/versions/3.12", ".rustup/toolchains/stable",
                                   ".local/bin/uv", "go/bin/gopls"}));
    repository.write({{".python-version", "../../secrets"}});
    QCOMPARE(roots(),
             (QStringList{".nvm/versions/node/v20", ".rustup/toolchains/stable", ".local/bin/uv", "go/bin/gopls"}));
}

FORGE_SUITE(ToolchainsTest);

} // namespace forge

#include "ToolchainsTest.moc"
