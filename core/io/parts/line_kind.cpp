#include "core/io/parts/line_kind.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace numascape::io {
namespace {

/// One character for each byte, so that a match's positions hold for the UTF-8 text too.
QString startOfLine(std::string_view content) {
    constexpr std::size_t telling = 300;
    return QString::fromLatin1(content.substr(0, telling));
}

QRegularExpression lineStart(const QString& pattern) {
    return QRegularExpression("^(?:" + pattern + ')');
}

bool isField(std::string_view content) {
    if (content == "-" || content.starts_with("- "))
        return true;
    const std::size_t end =
        content.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-");
    return content.front() >= 'a' && content.front() <= 'z' && end != std::string_view::npos && content[end] == ':' &&
           (end + 1 == content.size() || content[end + 1] == ' ');
}

const QRegularExpression& promptForm() {
    static const QRegularExpression form =
        lineStart(R"((?:\([^)]*\) )?(?:)"
                  R"(\[[\w.-]+@[^\]]*\] ?[$#%] *)"                                         // [root@host ~]#
                  R"(|[\w.-]+@[\w.-]+(?:[: ][^$#%>]*)?[$#%>] *)"                           // ops@host:~$
                  R"(|(?:PS /|(?:PS )?[A-Z]:\\)[^>]*> *)"                                  // PS C:\Users>
                  R"(|(?:[\w.-]*:?[~/][^\s$#]* ?|[\w.-]+)[$#](?: +|$))"                    // host:~ #, sh-5.1#
                  R"(|\xe2(?:\x94\x94|\x95\xb0)\xe2\x94\x80(?:[$#]|\xe2\x9d\xaf)(?: +|$))" // the second line of a box
                  R"(|(?:[$%]|\xe2\x9d\xaf|\xe2\x9e\x9c)(?: +|$)))"); // $, and the arrows of zsh's themes
    return form;
}

} // namespace

ClassifiedLine classifyLine(std::string_view content) {
    using enum LineKind;
    // A large YAML file has millions of these, and they need no regular expression.
    if (content == "---" || content.starts_with("--- "))
        return {Separator};
    if (isField(content) && !content.starts_with("available:") && !content.starts_with("error:") &&
        !content.starts_with("warning:"))
        return {Field};

    if (isTopHeader(content))
        return {Output};
    // Its namespace may have the name of a program.
    if (isTopRow(content))
        return {Other};

    static const QString program = "(?:sudo|kubectl|oc|k|k3s|helm|kustomize|cat|tee|grep|ps|curl|ssh|journalctl|lscpu|"
                                   "numactl|nvidia-smi|lstopo(?:-no-graphics)?)(?: |<|$)";
    static const std::array forms = std::to_array<std::pair<LineKind, QRegularExpression>>({
        {CommandOrComment, lineStart("# *(?=" + program + ')')},
        {Comment, lineStart("#|%[A-Z]")},
        // The first of a prompt's two lines: Git Bash's, a box's, and Starship's.
        {Frame,
         lineStart(R"([\w.-]+@[\w.-]+ (?:MINGW|MSYS|UCRT|CLANG)|\xe2(?:\x94\x8c|\x95\xad)(?:\xe2\x94\x80)+[( \w])"
                   R"(|~/[^\s$#]*$|[\w~/.-]+ on (?:\xee\x82\xa0| |\xe2\x98\xb8))")},
        {Command, promptForm()},
        {Command, lineStart("(?=" + program + ')')},
        {Frame, lineStart(R"((?:`{3,}|~{3,}) *[\w+-]*$|EOF$|Release ".*" (?:has been|does not exist))"
                          "|(?:NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|DESCRIPTION|TEST SUITE|CHART|VERSION|"
                          "APP_VERSION|HOOKS|MANIFEST|Pulled|Digest):(?: |$)")},
        {Warning, lineStart(R"((?:[Ww]arning|WARNING): |[WE]\d{4} [\d:.]+ |I\d{4} [\d:.]+ +\d+ request\.go:)"
                            R"(|\w+\.go:\d+: .*\[debug\]|No resources found|Defaulted container |\[sudo\] )")},
        {Complaint, lineStart("Error from server|error: ")},
        {Aside, lineStart("(?:USER-SUPPLIED VALUES|COMPUTED VALUES|NOTES):$")},
        {LogStart, lineStart("==== START logs for ")},
        {Ellipsis, lineStart(R"(\.\.\.$)")},
        {Description, lineStart(R"(Name:\s+\S+$)")},
        {Output, lineStart(R"(Architecture:\s|available: \d+ nodes|<\?xml |Intel\(R\) Memory Latency Checker)")},
        {Bracket, lineStart(R"([{\[])")},
        {Field, lineStart(R"("[^"]*" *:|'[^']*' *:|<<:|[&!?])")},
    });
    const QString start = startOfLine(content);
    for (const auto& [kind, form] : forms)
        if (const QRegularExpressionMatch match = form.match(start); match.hasMatch())
            return {kind, content.substr(match.capturedEnd())};
    return {};
}

bool isTopHeader(std::string_view line) {
    static const QRegularExpression form =
        lineStart(R"((?i)[\s"|,;]*(?:(?:NAMESPACE|POD|NAME)[\s,;"|\xc2\xa0]+)+(?:CPU\(cores\)|MEMORY\(bytes\)))");
    return startOfLine(line).contains(form);
}

bool isTopRow(std::string_view line) {
    static const QRegularExpression form = lineStart(
        R"([\s"|]*(?:(?:[a-z0-9][a-z0-9.-]*|POD)[\s,;"|\xc2\xa0]+){1,3}\d+m[\s,;"|\xc2\xa0]+(?:\d+%\s+)?\d+Mi\b)");
    return startOfLine(line).contains(form);
}

std::string_view hostOfPrompt(std::string_view line) {
    static const QRegularExpression form = lineStart(R"((?:\([^)]*\) )?\[?[\w.-]+@([\w.-]+))");
    const QRegularExpressionMatch match = form.match(startOfLine(line));
    return match.hasMatch() ? line.substr(match.capturedStart(1), match.capturedLength(1)) : std::string_view();
}

Symbol namespaceOfCommand(std::string_view command) {
    static const QRegularExpression option(QStringLiteral(R"(\s(?:-n|--namespace)[ =]*["']?([a-z0-9][a-z0-9-]*))"));
    return Symbol(option.match(QString::fromUtf8(command)).captured(1).toStdString());
}

std::string_view hereDocumentEnd(std::string_view command) {
    static const QRegularExpression form(R"((?<!<)<<-? *['"\\]?(\w+))");
    const QString start = startOfLine(command);
    const QRegularExpressionMatch match = form.match(start);
    return match.hasMatch() ? command.substr(match.capturedStart(1), match.capturedLength(1)) : std::string_view();
}

} // namespace numascape::io
