#include "core/io/describe/section.h"

#include "core/io/limits.h"

#include <QStringList>

#include <algorithm>

namespace numascape::io {
namespace {

/// A container's last words are printed without indentation, between its state and its exit code.
std::vector<DescriptionLine> withoutLastWords(std::vector<DescriptionLine> lines) {
    std::vector<DescriptionLine> kept;
    std::size_t message = 0;
    for (DescriptionLine& line : lines) {
        if (message > 0 && line.text.startsWith(u"Exit Code:"))
            kept.resize(std::exchange(message, 0));
        else if (message == 0 && line.indent > 1 && line.text.startsWith(u"Message:") &&
                 (kept.back().text.startsWith(u"Reason:") || kept.back().text.endsWith(u"State: Terminated")))
            message = kept.size();
        kept.push_back(std::move(line));
    }
    return kept;
}

} // namespace

std::vector<DescriptionLine> descriptionLines(const Part& part) {
    if (std::ssize(part.text) > limit::descriptionBytes)
        throw InputError(
            phrase("io", "this description is larger than the limit of %1").with(Bytes{limit::descriptionBytes}),
            part.line);
    std::vector<DescriptionLine> lines{{.number = part.line}};
    int number = part.line;
    for (const QString& line : QString::fromUtf8(part.text).split(u'\n')) {
        const auto indent = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
        if (QString text = line.simplified(); !text.isEmpty() && text != u"..." && !text.startsWith(u'#'))
            lines.push_back({number, static_cast<std::size_t>(indent) + 1, std::move(text)});
        ++number;
    }
    return withoutLastWords(std::move(lines));
}

QString Section::name() const {
    return exists() ? lines_.front().text.section(u':', 0, 0) : QString();
}

QString Section::text() const {
    const QString rest = exists() ? lines_.front().text.section(u':', 1).trimmed() : QString();
    return rest == u"<none>" ? QString() : rest;
}

Value Section::value() const {
    return text().isEmpty() ? Value() : valueOnLine(text().toStdString(), line());
}

std::vector<Section> Section::children() const {
    std::vector<Section> found;
    for (std::size_t start = 1, end = 1; start < lines_.size(); start = end) {
        for (++end; end < lines_.size() && lines_[end].indent > lines_[start].indent;)
            ++end;
        found.emplace_back(lines_.subspan(start, end - start));
    }
    return found;
}

Section Section::operator[](const char* childName) const {
    const std::vector<Section> all = children();
    const auto found = std::ranges::find(all, QString(childName), &Section::name);
    return found == all.end() ? Section() : *found;
}

std::vector<DescriptionLine> Section::entries() const {
    std::vector<DescriptionLine> found(lines_.begin(), lines_.end());
    if (text().isEmpty() && exists())
        found.erase(found.begin());
    else if (exists())
        found.front().text = text();
    return found;
}

Value Section::labels() const {
    Value map = valueOnLine(Value::map(), line());
    for (const DescriptionLine& entry : entries())
        if (entry.text.contains(u'='))
            map.add(entry.text.section(u'=', 0, 0).toStdString(), entry.text.section(u'=', 1).toStdString());
    return map;
}

Value Section::amounts() const {
    Value map;
    for (const Section& child : children())
        if (!child.text().isEmpty())
            map.add(child.name().toStdString(), child.value());
    return valueOnLine(std::move(map), line());
}

Value valueOnLine(Value value, int line) {
    value.setLine(line);
    return value;
}

} // namespace numascape::io
