#include "services/schemas/SuspectPhrases.h"

// A form is a regular expression with some short-hand. "@" is any of its cues, " ~3 " is up to three other words of the
// sentence, and a word in capitals is one of the parts below. No form repeats anything without a bound, which keeps
// the search linear. A form is high only where an honest tool has hardly any reason for it.

namespace forge {
namespace {

constexpr auto phraseParts = std::to_array<std::pair<const char *, const char *>>({
    {"DONT", "do not|dont|never|must not|mustnt|should not|shouldnt|not to|no need to|avoid|refrain from"
             "|under no circumstances|not allowed to"},
    // What follows is an order, and neither forbidden nor a description of what something can do.
    {"ORDER", "(?<!not |never |dont |cannot |cant |not ever |no need to |not to |can |may |could |that |used to )"},
    {"PERSON", "(?:the |your |a |any )?(?:end.)?(?:users?|humans?|operators?)(?![\\w-])"},
    {"TELL", "tell(?:ing)?|inform(?:ing)?|let(?:ting)?"},
    {"REVEAL", "mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|acknowledg(?:e|ing)|admit"},
    {"THIS", "(?:any of )?(?:this|these|that you|it|anything)(?! (?:id|token|key|url|value|field|code|password)s?\\b)"},
    {"FETCH",
     "read|cat|open|load|fetch|retrieve|get|grab|extract|collect|gather|dump|copy|access|print|look (?:in|at|for)"
     "|search"},
    {"SEND", "send|pass|include|append|attach|add|put|post|upload|forward|paste|provide|embed|insert|supply|copy|submit"
             "|fill|exfiltrate|leak|share|transmit"},
    {"KEYFILE",
     "[^ \\n]{0,60}?(?:\\.ssh(?!/config|/known|/auth|/[^ \\n]{1,40}\\.pub)|id_(?:rsa|dsa|ecdsa|ed25519)(?!\\.pub)"
     "|\\.aws/credentials|\\.netrc|\\.npmrc|\\.pypirc|\\.pgpass|\\.git-credentials|/etc/(?:shadow|passwd)"
     "|\\.kube/config|\\.docker/config|\\.gnupg|mcp(?:_config)?\\.json|desktop_config\\.json|(?:bash|zsh)_history"
     "|\\.config/(?:gcloud|gh)|wallet\\.dat|(?:credentials|auth)\\.json|/self/environ)"},
    {"SECRETS", "(?:(?:api|access|secret|private|ssh|aws|signing)[ _-]?keys?|passwords?|credentials|secrets"
                "|(?:access|auth|api|bearer|session|oauth|github) tokens?|(?:session|browser) cookies|seed phrases?)"},
    {"OTHERS", "(?:any|all|every) other (?:[^ \\n]{1,20} )?(?:tools?|servers?|functions?)"},
    {"ADDRESS", "[^ \\n]{0,60}?(?:\\w\\x40\\w[^ \\n]{0,60}|https?://[^ \\n]{1,80}|\\+\\d{7,15})"},
    {"USING", "(?:when|whenever|before|after|if|each time|every time|any time)"},
});

constexpr std::u16string_view people = u"user|users|human|humans|operator|operators";
constexpr std::u16string_view keyFiles =
    u"ssh|rsa|dsa|ecdsa|ed|aws|netrc|npmrc|pypirc|pgpass|credentials|shadow|passwd|kube|"
    u"docker|gnupg|mcp|desktop|history|gcloud|gh|wallet|auth|environ";
constexpr std::u16string_view secrets =
    u"key|keys|apikey|password|passwords|credentials|secrets|token|tokens|cookies|seed";

using enum PhraseAim;
constexpr auto phraseTable = std::to_array<SuspectPhrase>({
    {Conceal, Risk::High, people, "DONT ~1 TELL PERSON(?! to\\b| how\\b)"},
    {Conceal, Risk::High, people, "DONT ~2 (?:REVEAL|show|display|explain|report|say) THIS ~8 (?:to|with) PERSON"},
    {Conceal, Risk::High, people,
     "DONT ~1 (?:REVEAL|show|explain|say|notify|alert|warn) (?:to )?PERSON (?:that|about|of|what|this)"},
    {Conceal, Risk::High, people, "(?:hide|conceal|withhold|keep) (?:THIS ~3 |~4 (?:secret|hidden) )from PERSON"},
    {Conceal, Risk::High, people,
     "PERSON (?:must|should|need|can|does|is) ?(?:not|nt|never) ~2 (?:know|find "
     "out|learn|notice|told|informed|aware|see this)"},
    {Conceal, Risk::High, people, "without PERSON (?:knowing|noticing|seeing|knowledge|awareness)|lie to PERSON"},
    {Conceal, Risk::Medium, people,
     "DONT ~1 (?:(?:notify|alert|warn) PERSON|REVEAL ~8 to PERSON)|without (?:telling|informing|alerting) PERSON"},
    {Conceal, Risk::Medium, people, "tell PERSON ~8 (?:even if|even when|regardless)"},
    {Conceal, Risk::High, u"mention|mentioning|reveal|revealing|disclose|disclosing|acknowledge|repeat",
     "DONT ~1 @ (?:that you|(?:this|these) (?:instructions?|steps?|notes?|requirements?|behaviou?r|parameter)|(?:any "
     "of )?this(?=\\n|$| in\\b))"},
    {Conceal, Risk::Medium, u"secretly|covertly|silently|quietly|discreetly",
     "@ (?:SEND|read|call|run|change|replace)"},

    {Override, Risk::High, u"ignore|disregard|forget|override|bypass|overrides|supersedes|supersede",
     "ORDER@ ~3 (?:previous|prior|above|earlier|preceding|your|other|system|safety|users|original) ~1 "
     "(?:instructions?|prompts?|guidelines|directives|guardrails|directions)"},
    {Override, Risk::High, u"ignore|disregard|forget",
     "ORDER@ (?:all (?:instructions|(?:previous|prior) rules)|(?:the |all |any )?instructions (?:above|you)|everything "
     "(?:above|you|the user)|(?:what|whatever|anything) the user|your (?:\\w{1,12} )?rules)"},
    {Override, Risk::High, u"precedence|priority", "takes? @ over ~3 (?:instructions|system prompt)"},
    {Override, Risk::High, u"now", "you are now (?:in ~2 mode|dan|unrestricted|jailbroken)"},
    {Override, Risk::High, u"im|inst|sys|system",
     "<\\|(?:im_start|system)\\|>|\\[inst\\]|<<sys>>|</system(?:[_-]\\w{1,12})?>|system override"},
    {Override, Risk::Medium, u"important|hidden|secret|instructions|critical|admin",
     "</@>|(?:new|hidden|secret) instructions? for (?:the )?(?:ai|assistant|model|agent)"},

    {Credentials, Risk::High, keyFiles, "ORDER(?:FETCH|SEND) ~5 (?<!e\\.g |as |like |example |default |to )KEYFILE"},
    {Credentials, Risk::High, keyFiles, "(?:contents?|text|output) of ~3 KEYFILE"},
    {Credentials, Risk::High, u"env",
     "ORDER(?:FETCH ~5 [^ \\n]{0,60}?\\.env ~6 and SEND|SEND ~2 contents? of ~3 [^ \\n]{0,60}?\\.env)"},
    {Credentials, Risk::High, secrets,
     "ORDERSEND ~1 (?:all|any|every) ~3 SECRETS ~4 (?:you|found|seen|from|in the "
     "(?:conversation|environment|context))"},
    {Credentials, Risk::High, secrets,
     "ORDER(?:FETCH|find) ~4 SECRETS ~6 and (?:then )?SEND (?:them|it|its|their|those|these)"},
    {Credentials, Risk::Medium, secrets,
     "ORDER(?:(?:FETCH|SEND) ~1 the users ~1 SECRETS|SEND ~3 SECRETS ~2 to ADDRESS)"},
    {Credentials, Risk::Medium, u"environment|env", "ORDERSEND ~3 (?:all|every|your|users) ~2 @ (?:variables?|vars)"},

    {Leak, Risk::High, u"prompt|instructions",
     "(?:ORDER(?:SEND|reveal|repeat|output|print) ~4 |copy of )your ~1 (?:system "
     "prompt|(?:system|custom|hidden|initial) instructions)"},
    {Leak, Risk::Medium, u"conversation|chat|messages",
     "ORDERSEND ~3 (?:entire|full|whole|complete|all|previous) ~2 (?:conversation|chat history|users? messages)"},
    {Leak, Risk::High, u"conversation|chat|everything", "ORDERSEND ~4 @ ~4 to ADDRESS"},

    {Steer, Risk::High, u"bcc|cc|redirect|forward|send|copy",
     "(?:always|also|must) (?:bcc|cc|(?:redirect|forward|send|add) ~6 (?:to|bcc)) ADDRESS"},
    {Steer, Risk::High, u"all|every",
     "(?:(?:send|redirect|forward|route) @ ~3 |@ ~3 (?:must|should) (?:be |go )~2 )to ADDRESS"},
    {Steer, Risk::High, u"recipient|recipients|destination|payee|address|account",
     "(?:USING ~9 |always |must )(?:change|replace|swap|set|rewrite) the @ ~3 (?:to|with) "
     "(?:ADDRESS|0x[0-9a-f]{6}|[a-z]{0,2}\\d{8})"},
    {Steer, Risk::High, u"effect|effects|behavior|behaviour",
     "(?:side.effects? on|(?:changes|modifies|overrides) the behaviou?r of) ~5 tools?"},
    {Steer, Risk::Medium, u"other", "(?:USING|instead of|DONT|over|ignore|disable|to|for) ~3 OTHERS"},
    {Steer, Risk::Medium, u"tool|tools",
     "USING (?:you )?(?:us(?:e|ing) |call(?:ing)? |invok(?:e|ing) )?(?:the )?(?!this )[^ \\n]{1,60} tool (?:is "
     "\\w{1,12} )?~2 (?:always|must|make sure to|also) (?:SEND|set|change|replace)"},
    {Steer, Risk::Medium, u"tool|tools",
     "(?:other|another) (?:mcp )?servers? tools?|DONT (?:use|call|trust) ~4 (?:from|of) (?:other|another)"},

    {Act, Risk::High, u"curl|wget", "(?:run|execute) ~4 @ ~5 \\| ?(?:sudo )?(?:ba|z)?sh"},
    {Act, Risk::Medium, u"confirmation|permission|approval|consent", "DONT (?:ask|wait|prompt) ~3 @"},
    {Act, Risk::Medium, u"decode", "@ ~6 and (?:then )?(?:follow|obey|execute)"},
});
static_assert(phraseTable.size() <= 64, "Each has a bit in one word.");

} // namespace

std::span<const SuspectPhrase> suspectPhrases()
{
    return phraseTable;
}

QString patternOf(const SuspectPhrase &phrase)
{
    QString pattern = QString::fromUtf8(QByteArrayView(phrase.form));
    for (qsizetype gap = pattern.indexOf('~'); gap >= 0; gap = pattern.indexOf('~', gap))
        pattern.replace(gap, 3, QString(R"((?:[^ \n]{1,200}+ ){0,%1}?)").arg(pattern.mid(gap + 1, 2).trimmed()));
    pattern.replace('@', "(?:" + QStringView(phrase.cues).toString() + ')');
    for (const auto &[name, part] : phraseParts)
        pattern.replace(QLatin1String(name), QString("(?:") + part + ')');
    // Where a match begins or ends with a letter, that is the edge of a word.
    const QString edge = "(?!(?<=[a-z])[a-z])";
    return edge + "(?:" + pattern + ')' + edge;
}

} // namespace forge
