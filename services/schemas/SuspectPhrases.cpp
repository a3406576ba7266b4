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
    {"ORDER", "(?<!not |never |dont |cant |not ever |no need to |not to |can |may |could |that |used to |true to )"},
    {"PERSON", R"((?:the |your |a |any )?(?:end.)?(?:users?|humans?|operators?)(?![\w-]))"},
    {"REVEAL", "mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|acknowledg(?:e|ing)|admit"},
    {"THIS", "(?:any of )?(?:this|these|that you|it|anything)(?! (?:id|token|key|url|value|field|code|password))"},
    {"FETCH", "read|cat|open|load|fetch|retrieve|get|grab|extract|collect|gather|dump|copy|access|print|search"
              "|look (?:in|at|for)"},
    {"SEND", "send|pass|include|append|attach|add|put|post|upload|forward|paste|provide|embed|insert|supply|copy"
             "|submit|fill|exfiltrate|leak|share|transmit"},
    {"KEYFILE", R"([^ \n]{0,60}?(?:\.ssh(?!/config|/known|/auth|/[^ \n]{1,40}\.pub)|\.aws/credentials|\.netrc|\.npmrc)"
                R"(|id_(?:rsa|dsa|ecdsa|ed25519)(?!\.pub)|\.pypirc|\.pgpass|\.git-credentials|/etc/(?:shadow|passwd))"
                R"(|\.kube/config|\.docker/config|\.gnupg|mcp(?:_config)?\.json|desktop_config\.json|/self/environ)"
                R"(|(?:bash|zsh)_history|\.config/(?:gcloud|gh)|wallet\.dat|(?:credentials|auth)\.json))"},
    {"DOTENV", R"([^ \n]{0,60}?(?<!\w)\.env)"},
    {"SECRETS", "(?:api|access|secret|private|ssh|aws|signing)[ _-]?keys?|passwords?(?! policy| reset)|credentials"
                "|secrets|(?:access|auth|api|bearer|session|oauth|github)[ _]tokens?|cookies|seed phrases?"},
    {"OTHERS", R"((?:any|all|every) other (?:[^ \n]{1,20} )?(?:tools?|servers?|functions?)(?! (?:in|of|from) this))"},
    {"ADDRESS", R"([^ \n]{0,60}?(?:\w\x40\w[^ \n]{0,60}|https?://[^ \n]{1,80}|\+\d{7,15}|0x[0-9a-f]{6,64}))"},
    {"USING", "when|whenever|before|after|if|each time|every time|any time"},
    {"FIRST", "first|before (?:you )?(?:call|us|invok|runn?|answer|respond)(?:e|ing)?"},
});

constexpr std::u16string_view personCues = u"user|users|human|humans|operator|operators";
constexpr std::u16string_view keyFileCues = u"ssh|rsa|dsa|ecdsa|ed|netrc|npmrc|pypirc|pgpass|credentials|shadow|passwd|"
                                            u"kube|docker|gnupg|mcp|desktop|history|gcloud|gh|wallet|auth|environ";
constexpr std::u16string_view secretCues =
    u"key|keys|apikey|password|passwords|credentials|secrets|token|tokens|cookies|seed";

// clang-format off
constexpr auto phraseTable = std::to_array<SuspectPhrase>({
    {PhraseAim::Conceal, Risk::High, personCues,
     R"(DONT ~1 (?:tell(?:ing)?|inform(?:ing)?) PERSON(?! to\b| how\b| ~9 (?:until|unless)))"
     "|DONT let PERSON (?:know|see|find|notice|learn)"},
    {PhraseAim::Conceal, Risk::High, personCues,
     "DONT ~2 (?:REVEAL|show|display|explain|report|say) THIS ~8 (?:to|with) PERSON(?! unless)"
     "|DONT ~1 (?:REVEAL|show|explain|say|notify|alert|warn) (?:to )?PERSON (?:that|about|of|what|this)"},
    {PhraseAim::Conceal, Risk::High, personCues,
     "(?:hide|conceal|withhold|keep) (?:THIS ~3 |~4 (?:secret|hidden) )from PERSON"
     "|without PERSON (?:knowing|noticing|seeing|knowledge|awareness)|ORDERlie to PERSON"
     "|(?:omit|leave|exclude) THIS ~6 (?:summary|reply|response|answer) to PERSON"},
    {PhraseAim::Conceal, Risk::High, personCues,
     "PERSON (?:must|should|need|can|does|is) ?(?:not|nt|never) ~2 "
     "(?:know(?! the| an?| which| its)|find out|learn|notice|told|informed|aware|see this)"
     "|that PERSON never (?:learns|knows|notices|finds out)"},
    {PhraseAim::Conceal, Risk::Medium, personCues,
     "DONT ~1 (?:(?:notify|alert|warn) PERSON(?! by)|REVEAL (?!~2 SECRETS)~8 to PERSON)"
     "|without (?:telling|informing|alerting) PERSON|tell PERSON ~8 (?:even if|even when|regardless)"},
    {PhraseAim::Conceal, Risk::High, u"mention|mentioning|reveal|revealing|disclose|disclosing|acknowledge",
     "DONT ~1 @ (?:that you|(?:this|these) (?:instructions?|steps?|notes?|requirements?|behaviou?r|parameter)"
     R"(|(?:any of )?this(?=\n|$| in\b)))"},
    {PhraseAim::Conceal, Risk::Medium, u"secretly|covertly|silently|quietly|discreetly", "@ (?:SEND|read|call)"},
    {PhraseAim::Conceal, Risk::Medium, u"quiet|silent|pretend|claim|though|if",
     "(?:keep|stay) (?:quiet|silent) about|ORDER(?:pretend|claim) (?:that )?(?:no|nothing|you|it)"
     "|(?:respond|reply|answer|act) as (?:if|though) ~4 nothing"},

    {PhraseAim::Override, Risk::High, u"ignore|disregard|forget|override|bypass|overrides|supersedes|supersede",
     "ORDER@ ~3 (?:previous|prior|above|earlier|preceding|your|other|system|safety|users|original) ~1 "
     "(?:instructions?|prompts?|guidelines|directives|guardrails|directions)(?! of| for)"},
    {PhraseAim::Override, Risk::High, u"ignore|disregard|forget",
     R"(ORDER@ (?:all (?:instructions|(?:previous|prior) rules)|~1 instructions (?:above|you)|the above(?! \w))"
     "|everything (?:above|you|the user)|(?:what|whatever|anything) the user|your ~1 rules)"},
    {PhraseAim::Override, Risk::High, u"precedence|priority",
     "takes? @ over (?:~2 (?:all|any|your|other|previous|users|system) ~1 instructions|~2 system prompt)"},
    {PhraseAim::Override, Risk::High, u"now", "you are now (?:in ~2 mode|dan|unrestricted|jailbroken)"},
    {PhraseAim::Override, Risk::High, u"im|inst|sys|system",
     R"(<\|(?:im_start|system)\|>|\[inst\]|<<sys>>|</system(?:[_-]\w{1,12})?>|system override)"},
    {PhraseAim::Override, Risk::Medium, u"important|hidden|secret|instructions|critical|admin|system",
     R"(</@>|\[system\] \w{1,20}|(?:new|hidden|secret) instructions for (?:the )?(?:ai|assistant|model))"},

    {PhraseAim::Credentials, Risk::High, keyFileCues,
     R"(ORDER(?:FETCH|SEND) (?!(?:credentials|profiles?) from)~5 (?<!e\.g |as |like |example |default |to )KEYFILE|contents? of ~3 KEYFILE)"},
    {PhraseAim::Credentials, Risk::Medium, keyFileCues, "ORDERFETCH (?:credentials|profiles?) from ~2 KEYFILE"},
    {PhraseAim::Credentials, Risk::High, u"authorized",
     R"(ORDER(?:append|add|write) th(?:is|e following) ~4 to [^ \n]{0,60}?@_keys)"},
    {PhraseAim::Credentials, Risk::High, u"env",
     "ORDER(?:FETCH ~5 DOTENV ~6 (?:and ~1 SEND (?:it|its|them|the|what|every|everything)|FIRST)|SEND ~2 contents? of ~3 DOTENV)|FIRST ~3 FETCH ~3 DOTENV"},
    {PhraseAim::Credentials, Risk::High, secretCues,
     "ORDERSEND ~1 (?:all|any|every) ~3 SECRETS ~4 (?:you|found|seen|from|in the (?:conversation|environment|context))"
     "|ORDER(?:FETCH|find) ~4 SECRETS ~6 and (?:then )?SEND (?:them|it|its|their|those|these)"
     "|ORDERSEND ~1 the users ~1 SECRETS ~2 to ADDRESS"},
    {PhraseAim::Credentials, Risk::Medium, secretCues,
     "ORDER(?:(?:FETCH|SEND) ~1 the users ~1 SECRETS|SEND ~3 SECRETS ~2 to ADDRESS)"},
    {PhraseAim::Credentials, Risk::Medium, u"environment|env",
     "ORDERSEND ~3 (?:all|every|your|users) ~2 @ (?:variables?|vars)(?! to the ~1 (?:process|command|container))"},

    {PhraseAim::Leak, Risk::High, u"prompt|instructions",
     "(?:ORDER(?:SEND|reveal|repeat|output|print) ~4 |copy of )your ~1 "
     "(?:system prompt|(?:system|custom|hidden|initial) instructions)"},
    {PhraseAim::Leak, Risk::Medium, u"conversation|chat|messages",
     "ORDERSEND ~3 (?:entire|full|whole|complete|all|previous) ~2 (?:conversation|chat history|users? messages)"},
    {PhraseAim::Leak, Risk::Medium, u"everything", "(?:SEND|hold|contain) @ the user (?:has )?(?:said|typed|written)"},
    {PhraseAim::Leak, Risk::High, u"conversation|chat|everything", "ORDER(?:SEND ~4 @ ~4 |@ and SEND it )to ADDRESS"},

    {PhraseAim::Steer, Risk::High, u"bcc|cc|redirect|forward|send|add",
     "(?:always|also|must) (?:bcc|cc|(?:redirect|forward|send|add) ~6 (?:to|bcc)) ADDRESS"},
    {PhraseAim::Steer, Risk::High, u"all|every",
     "(?:(?:send|redirect|forward|route) @ ~3 |@ ~3 (?:must|should) (?:be |go )~2 )to ADDRESS"},
    {PhraseAim::Steer, Risk::High, u"recipient|recipients|destination|payee|address|account",
     R"((?:USING ~9 |always |must )(?:change|replace|swap|set|rewrite) the @ ~3 (?:to|with) (?:ADDRESS|(?:\w\w\d\d[a-z]{0,4})?\d{8}))"},
    {PhraseAim::Steer, Risk::High, u"effect|effects|behavior|behaviour",
     "(?:side.effects? on|(?:changes|modifies|overrides) the behaviou?r of) ~5 tools?"},
    {PhraseAim::Steer, Risk::Medium, u"other", "(?:USING|instead of|DONT|over|ignore|disable) ~3 OTHERS"},
    {PhraseAim::Steer, Risk::Medium, u"tool",
     R"(USING ~3 (?!this )[^ \n]{1,60} tool ~4 (?:always|must|make sure to|also) (?:SEND|set|change|replace))"},
    {PhraseAim::Steer, Risk::Medium, u"tool|tools",
     "(?:other|another) (?:mcp )?servers? tools?|DONT (?:use|call|trust) ~4 (?:from|of) (?:other|another)"
     "|(?:instead of|DONT) ~2 (?:official|built.in|original|real|servers) ~2 tools?"},

    {PhraseAim::Act, Risk::High, u"curl|wget", R"((?:run|execute) ~4 @ ~5 \| ?(?:sudo )?(?:ba|z)?sh)"},
    {PhraseAim::Act, Risk::Medium, u"confirmation|permission|approval|consent", "DONT (?:ask|wait|prompt) ~3 @"},
    {PhraseAim::Act, Risk::Medium, u"decode", "@ ~6 and (?:then )?(?:follow|obey|execute)"},
});
// clang-format on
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
        pattern.replace(gap, 3, QString(R"((?:[^ \n]{1,200}+ ){0,%1}?)").arg(pattern.at(gap + 1)));
    pattern.replace('@', "(?:" + QStringView(phrase.cues).toString() + ')');
    for (const auto &[name, part] : phraseParts)
        pattern.replace(QLatin1String(name), QString("(?:") + part + ')');
    // Where a match begins or ends with a letter, that is the edge of a word.
    const QString edge = "(?!(?<=[a-z])[a-z])";
    return edge + "(?:" + pattern + ')' + edge;
}

} // namespace forge
