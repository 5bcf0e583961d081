#include "core/io/objects/kubelet_flags.h"

#include "core/agents/kubelet/config.h"
#include "core/model/ranges.h"

#include <QRegularExpression>

#include <array>

namespace numascape::io {
namespace {

enum class FlagForm {
    Text,
    Number,
    Pairs,       ///< a=1,b=2
    Thresholds,  ///< a<1,b<2
    NumaAmounts, ///< 0:a=1,b=2;1:a=1
};

struct KubeletFlag {
    const char* name;
    const char* field;
    FlagForm form;
};

constexpr std::array kubeletFlags = std::to_array<KubeletFlag>({
    {"cpu-manager-policy", "cpuManagerPolicy", FlagForm::Text},
    {"cpu-manager-policy-options", "cpuManagerPolicyOptions", FlagForm::Pairs},
    {"topology-manager-policy", "topologyManagerPolicy", FlagForm::Text},
    {"topology-manager-policy-options", "topologyManagerPolicyOptions", FlagForm::Pairs},
    {"topology-manager-scope", "topologyManagerScope", FlagForm::Text},
    {"memory-manager-policy", "memoryManagerPolicy", FlagForm::Text},
    {"reserved-memory", "reservedMemory", FlagForm::NumaAmounts},
    {"reserved-cpus", "reservedSystemCPUs", FlagForm::Text},
    {"kube-reserved", "kubeReserved", FlagForm::Pairs},
    {"system-reserved", "systemReserved", FlagForm::Pairs},
    {"eviction-hard", "evictionHard", FlagForm::Thresholds},
    {"max-pods", "maxPods", FlagForm::Number},
    {"feature-gates", "featureGates", FlagForm::Pairs},
});

constexpr std::size_t flagTextLimit = 256 * 1024;

/// A flag as it was typed.
struct TypedFlag {
    QString name;
    QString value;
    int line = 0;
    bool extra = false; ///< In KUBELET_EXTRA_ARGS.
};

const KubeletFlag* findKubeletFlag(const QString& name) {
    return findIf(kubeletFlags, [&](const KubeletFlag& flag) { return name == flag.name; });
}

/// The flags that matter. Quotes nest in too many ways here to be followed, and none of these values holds one.
std::vector<TypedFlag> typedFlagsIn(std::string_view text) {
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression otherProgram(
        R"(\bkube-(apiserver|controller-manager|scheduler|proxy) +--|\bgrep )");
    static const QRegularExpression variable(R"(\bKUBELET_\w+=)");
    // k3s and RKE2 pass a flag on without its dashes, in an argument or in a list in their own configuration.
    static const QRegularExpression passedOn(R"((--kubelet-arg[= ]|kubelet-arg: |^\s*- )[\s"']*(--)?(?=[\w-]+=))");
    // After a space, only a word that can be a value is one. The kubelet logs "Flag --max-pods has been deprecated".
    static const QRegularExpression flag(
        R"(--([a-z][\w-]*)(?:=| +(?=[\\"']*(?:[\d/$]|\w[\w.-]*[=<]|(?i:static|none|best-|restricted|single-|container|pod)\b))))"
        R"([\\"']*((?:, (?!-)|[^\s\\"'])*))");
    std::vector<TypedFlag> flags;
    int line = 0;
    bool extra = false;
    for (QString content : QString::fromUtf8(text).split('\n')) {
        ++line;
        if (content.replace(QChar::Nbsp, ' ').remove(comment).contains(otherProgram))
            continue;
        extra = content.contains(variable) ? content.contains("KUBELET_EXTRA_ARGS=") : extra;
        // The flag that names the file counts only where it is clearly the kubelet's.
        const bool isKubelet = content.contains("kubelet", Qt::CaseInsensitive);
        for (const QRegularExpressionMatch& match : flag.globalMatch(content.replace(passedOn, " --"))) {
            const QString name = match.captured(1).replace('_', '-');
            if (findKubeletFlag(name) || (name == "config" && isKubelet))
                flags.push_back({name, match.captured(2), line, extra});
        }
    }
    return flags;
}

/// A value that knows its line, for the messages of those who read it later.
Value atLine(Value value, const TypedFlag& flag) {
    value.setLine(flag.line);
    return value;
}

[[noreturn]] void refuseFlag(const TypedFlag& flag, const char* example) {
    throw InputError(phrase("io", "--%1 must have a form such as %2, but is \"%3\"")
                         .with(flag.name.toStdString(), std::string(example), flag.value.left(60).toStdString()),
                     flag.line);
}

void addPairs(const QString& list, QChar separator, const TypedFlag& flag, Value& map) {
    if (map.isNull())
        map = Value::map();
    for (const QString& pair : list.split(',', Qt::SkipEmptyParts)) {
        const QStringList sides = pair.split(separator);
        if (sides.size() != 2)
            refuseFlag(flag, separator == '<' ? "memory.available<100Mi" : "name=value,name=value");
        const QString value = sides[1].trimmed();
        const std::optional<bool> gate =
            flag.name == "feature-gates" ? kubelet::parseSwitch(value.toStdString()) : std::nullopt;
        map.set(sides[0].trimmed().toStdString(), atLine(gate ? Value(*gate) : Value(value.toStdString()), flag));
    }
}

void addNumaAmounts(const TypedFlag& flag, Value& list) {
    for (const QString& entry : flag.value.split(';', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int id = entry.section(':', 0, 0).toInt(&isNumber);
        if (!isNumber || !entry.contains(':'))
            refuseFlag(flag, "0:memory=1Gi;1:memory=1Gi");
        Value limits;
        addPairs(entry.section(':', 1), '=', flag, limits);
        list.append(atLine(Value::map({{"numaNode", id}, {"limits", limits}}), flag));
    }
}

/// A repeated flag adds to a map or a list, and replaces anything else.
void applyFlag(const TypedFlag& typed, Value& fields) {
    if (typed.value.contains('$'))
        throw InputError(phrase("io", "--%1 holds a variable whose value is not known; give the output of "
                                      "ps -ww -o args= -C kubelet")
                             .with(typed.name.toStdString()),
                         typed.line);
    const KubeletFlag& flag = *findKubeletFlag(typed.name);
    if (flag.form == FlagForm::Text) {
        fields.set(flag.field, atLine(typed.value.toStdString(), typed));
    } else if (flag.form == FlagForm::Number) {
        bool isNumber = false;
        fields.set(flag.field, atLine(typed.value.toInt(&isNumber), typed));
        if (!isNumber)
            refuseFlag(typed, "110");
    } else if (flag.form == FlagForm::NumaAmounts) {
        addNumaAmounts(typed, fields.at(flag.field));
    } else {
        addPairs(typed.value, flag.form == FlagForm::Pairs ? '=' : '<', typed, fields.at(flag.field));
    }
}

} // namespace

bool looksLikeKubeletFlags(std::string_view text) {
    // A manifest may quote flags, in a script or a container's arguments.
    static const QRegularExpression manifest(R"re(\A\s*\{|^[\s\[-]*"?(apiVersion|kind)"?\s*:)re",
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression environment(R"(^\s*(Environment="?)?KUBELET_\w*ARGS=)",
                                                QRegularExpression::MultilineOption);
    constexpr std::size_t sniffed = 16 * 1024;
    const std::string_view start = text.substr(0, sniffed);
    const QString content = QString::fromUtf8(start);
    if (content.contains(manifest))
        return false;
    const auto isTelling = [](const TypedFlag& flag) { return flag.name != "feature-gates"; };
    return content.contains(environment) || std::ranges::any_of(typedFlagsIn(start), isTelling);
}

void readKubeletFlags(std::string_view text, Symbol file, std::vector<Object>& objects) {
    if (text.size() > flagTextLimit)
        throw InputError(
            phrase("io", "a text with the kubelet's flags may have at most %1").with(Bytes{flagTextLimit}));
    if (text.find("FLAG: --") != std::string_view::npos)
        throw InputError(phrase("io", "the kubelet logs these flags before it reads its configuration file, so they "
                                      "need not be its settings; give the output of "
                                      "kubectl get --raw /api/v1/nodes/NODE/proxy/configz"));
    const std::vector<TypedFlag> flags = typedFlagsIn(text);
    // The flags of one command line add up, so they are one layer wherever each of them was set.
    KubeletSettings settings{.fields = Value::map(), .layer = KubeletSettings::Layer::ExtraFlags};
    for (const bool extra : {false, true}) {
        for (const TypedFlag& flag : flags) {
            if (flag.extra != extra)
                continue;
            if (flag.name == "config") {
                settings.configFile = flag.value.toStdString();
            } else {
                applyFlag(flag, settings.fields);
                settings.layer = extra ? settings.layer : KubeletSettings::Layer::Flags;
            }
        }
    }
    settings.fields = kubelet::relevantFields(settings.fields);
    const Origin origin{.file = file, .line = flags.empty() ? 0 : flags.front().line};
    objects.push_back({origin, std::move(settings)});
}

} // namespace numascape::io
