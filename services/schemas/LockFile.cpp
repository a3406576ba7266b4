#include "services/schemas/LockFile.h"

#include "models/JsonEscapes.h"
#include "services/schemas/Canonical.h"
#include "services/schemas/Document.h"
#include "services/schemas/ToolLists.h"
#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "services/system/Parallel.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <atomic>

#include <fcntl.h>
#include <sys/file.h>

namespace forge {
namespace {

constexpr int lockFormat = 1;

/// tools.NAME.approved.tool
bool isApprovedTool(ToolCutter::Path path)
{
    return path.size() == 4 && std::ranges::count(path, nullptr) == 0 && *path[0] == "tools" &&
           *path[2] == "approved" && *path[3] == "tool";
}

class LockReader
{
public:
    explicit LockReader(QString path) : m_path(std::move(path)) {}

    Result<ToolLock> read()
    {
        const QByteArray text = TRY(readSchemaText(m_path));
        if (text.isEmpty())
            return ToolLock{};
        const Document root = Document::parse(TRY(canonicalJson({{text.begin(), text.end()}, m_path}, &m_cutter)));
        const Document *format = memberOf(root, "forge_lock");
        if (format == nullptr || !format->is_number_unsigned())
            return Error{ErrorCode::BadInput, tr("%1 is not a lock file of Forge.").arg(m_path),
                         tr("Name another lock file.")};
        if (*format > lockFormat)
            return Error{ErrorCode::BadInput, tr("%1 was written by a later Forge.").arg(m_path), tr("Upgrade Forge.")};
        TRY(requireOnly(root, {"forge_lock", "instructions", "tools"}));

        ToolLock lock;
        m_place = "instructions";
        if (const Document *instructions = memberOf(root, "instructions"))
            lock.instructions = TRY(readRuling(*instructions, "text", &LockReader::readInstructions));
        m_place = "tools";
        const Document *tools = memberOf(root, "tools");
        if (tools == nullptr || !tools->is_object())
            return damaged();
        for (const auto &[name, entry] : tools->items()) {
            m_place = QString::fromStdString(name);
            lock.tools.insert(m_place, TRY(readRuling(entry, "tool", &LockReader::readTool)));
        }
        return lock;
    }

private:
    template<class Subject>
    Result<Ruling<Subject>> readRuling(const Document &entry, const char *key,
                                       Result<Subject> (LockReader::*readSubject)(const Document &) const) const
    {
        TRY(requireOnly(entry, {"approved", "rejected"}));
        Ruling<Subject> ruling;
        if (const Document *approved = memberOf(entry, "approved")) {
            TRY(requireOnly(*approved, {"digest", "note", key}));
            const Subject subject = TRY((this->*readSubject)(approved->value(key, Document())));
            if (subject.digest != TRY(textOf(*approved, "digest")))
                return Error{ErrorCode::BadInput,
                             tr("In %1, “%2” is not what its digest says was approved.").arg(m_path, headline(m_place)),
                             restoreIt()};
            ruling.approved = {subject, TRY(textOf(*approved, "note"))};
        }
        if (const Document *rejected = memberOf(entry, "rejected")) {
            TRY(requireOnly(*rejected, {"digest", "note"}));
            const QString digest = TRY(textOf(*rejected, "digest"));
            if (ruling.decisionOn(digest))
                return Error{
                    ErrorCode::BadInput,
                    tr("In %1, one version of “%2” is both approved and rejected.").arg(m_path, headline(m_place)),
                    restoreIt()};
            ruling.rejected = {digest, TRY(textOf(*rejected, "note"))};
        }
        return ruling;
    }

    Result<ServedTool> readTool(const Document &mark) const
    {
        if (!mark.is_object())
            return damaged();
        ServedTool tool = m_cutter.tools.at(mark.at("cut").get<qsizetype>());
        if (tool.name != m_place)
            return damaged();
        tool.digest = digestOf(tool.json);
        return tool;
    }

    Result<ServerInstructions> readInstructions(const Document &lines) const
    {
        if (!lines.is_array() || !std::ranges::all_of(lines, &Document::is_string))
            return damaged();
        QStringList text;
        for (const Document &line : lines)
            text << QString::fromStdString(line.get<std::string>());
        return instructionsOf(text.join('\n'));
    }

    Result<QString> textOf(const Document &object, const char *key) const
    {
        const Document text = object.value(key, Document(""));
        if (!text.is_string())
            return damaged();
        return QString::fromStdString(text.get<std::string>());
    }

    /// What is not understood would be lost with the next decision.
    Result<void> requireOnly(const Document &object, std::initializer_list<std::string_view> keys) const
    {
        const auto known = std::ranges::count_if(keys, [&](std::string_view key) { return object.contains(key); });
        return object.is_object() && known == std::ssize(object) ? Result<void>() : damaged();
    }

    Error damaged() const
    {
        return {ErrorCode::BadInput, tr("In %1, “%2” is not as a lock file has it.").arg(m_path, headline(m_place)),
                restoreIt()};
    }

    static QString restoreIt()
    {
        return tr("Restore the file from version control, or remove that entry and review it again.");
    }

    QString m_path;
    QString m_place = "forge_lock"; ///< The entry that is being read.
    ToolCutter m_cutter{isApprovedTool};
};

using LockEntry = nlohmann::ordered_json;

void addSubject(LockEntry &approval, const ServedTool &tool)
{
    approval["tool"] = documentOf(tool);
}

/// By the line, so that a code review shows which one changed.
void addSubject(LockEntry &approval, const ServerInstructions &instructions)
{
    for (const QString &line : instructions.text.split('\n'))
        approval["text"].push_back(line.toStdString());
}

template<class Subject>
QByteArray entryOf(const QString &key, const Ruling<Subject> &ruling, int indent)
{
    const auto decision = [](const QString &digest, const QString &note) {
        LockEntry object{{"digest", digest.toStdString()}};
        if (!note.isEmpty())
            object["note"] = note.toStdString();
        return object;
    };
    LockEntry entry;
    if (ruling.approved)
        addSubject(entry["approved"] = decision(ruling.approved->subject.digest, ruling.approved->note),
                   ruling.approved->subject);
    if (ruling.rejected)
        entry["rejected"] = decision(ruling.rejected->digest, ruling.rejected->note);
    const std::string json = '\n' + canonicalString(key.toStdString()) + ": " + entry.dump(2);
    return withHiddenEscaped(QByteArray::fromStdString(json)).replace('\n', '\n' + QByteArray(indent, ' '));
}

Result<QByteArray> textOfLock(const ToolLock &lock)
{
    QStringList names = lock.tools.keys();
    names.removeIf([&](const QString &name) { return lock.tools.find(name)->isEmpty(); });
    QByteArrayList tools(names.size());
    QByteArray *slot = tools.data();
    // Indentation can multiply a deep tool a hundredfold, so the work ends when the room does.
    std::atomic<qint64> room = ToolListLimits::bytes;
    inParallel(static_cast<int>(names.size()), [&](int at) {
        if (room >= 0)
            slot[at] = entryOf(names.at(at), *lock.tools.find(names.at(at)), 4);
        room -= slot[at].size();
    });
    QByteArrayList members{"\n  \"forge_lock\": " + QByteArray::number(lockFormat)};
    if (!lock.instructions.isEmpty())
        members << entryOf("instructions", lock.instructions, 2);
    members << "\n  \"tools\": {" + tools.join(',') + "\n  }";
    const QByteArray text = '{' + members.join(',') + "\n}\n";
    if (text.size() > ToolListLimits::bytes)
        return Error{ErrorCode::TooLarge, tr("The lock file would be too large to read again."),
                     tr("Approve only the tools that you use.")};
    return text;
}

} // namespace

QString lockPathFor(const QString &listPath)
{
    return (listPath.endsWith(".json", Qt::CaseInsensitive) ? listPath.chopped(5) : listPath) + ".lock";
}

bool isLockFile(const QString &path)
{
    static const QRegularExpression opening(R"(^\s*\{\s*"forge_lock")");
    QFile file(path);
    // To read from a pipe would take its first bytes away.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           (path.endsWith(".lock") || QTextStream(&file).read(64).contains(opening));
}

Result<ToolLock> readLockFile(const QString &path)
{
    return LockReader(path).read();
}

Result<ToolLock> editLockFile(const QString &path, const std::function<Result<void>(ToolLock &)> &edit)
{
    // The file itself is replaced, so a lock on it would not hold.
    const QFileInfo file(path);
    const Descriptor folder = TRY(openFile(file.exists() ? file.canonicalPath() : file.path(), O_RDONLY | O_DIRECTORY));
    if (flock(folder.get(), LOCK_EX) != 0)
        return systemError(tr("write %1").arg(path));
    ToolLock lock;
    if (QFileInfo::exists(path))
        lock = TRY(readLockFile(path));
    TRY(edit(lock));
    const QByteArray text = TRY(textOfLock(lock));
    QSaveFile draft(path);
    if (!draft.open(QIODevice::WriteOnly) || draft.write(text) != text.size() || !draft.commit())
        return Error{ErrorCode::BadInput, tr("%1 could not be written: %2.").arg(path, draft.errorString()),
                     tr("Choose another place.")};
    return lock;
}

ToolList approvedList(const ToolLock &lock)
{
    QList<ServedTool> tools;
    for (const Ruling<ServedTool> &ruling : lock.tools) {
        if (ruling.approved)
            tools << ruling.approved->subject;
    }
    const auto &instructions = lock.instructions.approved;
    return listOf(tools, instructions ? std::optional(instructions->subject) : std::nullopt);
}

} // namespace forge
