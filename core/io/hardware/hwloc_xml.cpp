#include "core/io/hardware/hwloc_xml.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/model/input_error.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <set>

namespace numascape::io {

namespace {

/// An object's role in the tree. It may contain only the roles after its own, except that Cpus may contain Cpus.
enum class Role { Root, Cpus, Thread, Numa, Pci, Interface, Wrapper };

Role roleOf(const QString& type) {
    static const QHash<QString, Role> roles{
        {"Machine", Role::Root},  {"Package", Role::Cpus}, {"Socket", Role::Cpus},     {"Die", Role::Cpus},
        {"Group", Role::Cpus},    {"Cache", Role::Cpus},   {"L2Cache", Role::Cpus},    {"L3Cache", Role::Cpus},
        {"L4Cache", Role::Cpus},  {"L5Cache", Role::Cpus}, {"Core", Role::Cpus},       {"PU", Role::Thread},
        {"NUMANode", Role::Numa}, {"PCIDev", Role::Pci},   {"OSDev", Role::Interface},
    };
    return roles.value(type, Role::Wrapper);
}

class XmlVetter {
public:
    explicit XmlVetter(std::string_view text) : in_(QString::fromUtf8(text)) {}

    QByteArray run() {
        if (!nextChild() || in_.name() != u"topology")
            fail(phrase("hardware", "this XML does not come from hwloc's lstopo"));
        const QString version = attribute("version");
        format_ = version.isEmpty() ? 1 : version.section('.', 0, 0).toInt();
        if (format_ < 1 || format_ > 3)
            fail(
                phrase("hardware", "hwloc's XML format %1 is unknown; write the file with lstopo --export-xml-flags v2")
                    .with(version.toStdString()));
        out_.writeStartElement("topology");
        if (format_ > 1)
            out_.writeAttribute("version", "2.0");
        while (nextChild()) {
            if (in_.name() == u"object")
                copyObject(nullptr);
            else if (in_.name() == u"distances2" && !threads_.empty() && format_ > 1)
                copyDistances();
            else
                in_.skipCurrentElement();
        }
        if (threads_.empty())
            fail(phrase("hardware", "no CPU is listed"));
        out_.writeEndElement();
        return xml_;
    }

private:
    struct Parent {
        Role role;
        CpuSet cpus;
        CpuSet unclaimed; ///< Its CPUs that no child has yet.
    };

    int line() const { return static_cast<int>(in_.lineNumber()); }
    [[noreturn]] void fail(Phrase cause) const { throw InputError(std::move(cause), line()); }
    [[noreturn]] void failAt(const char* name) const {
        fail(phrase("hardware", "the attribute %1 is missing or wrong").with(std::string(name)));
    }
    [[noreturn]] void failAtPlace(const QString& type) const {
        fail(phrase("hardware", "this %1 does not fit into the objects around it").with(type.toStdString()));
    }

    bool nextChild() {
        const bool found = in_.readNextStartElement();
        if (in_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            fail(phrase("hardware", "the XML is cut off"));
        if (in_.hasError())
            fail(phrase("hardware", "the XML is malformed: %1").with(in_.errorString().toStdString()));
        return found;
    }

    QString attribute(const char* name) const { return in_.attributes().value(QLatin1String(name)).toString(); }

    std::int64_t number(const char* name) const {
        bool valid = false;
        const std::int64_t value = attribute(name).toLongLong(&valid);
        if (!valid || value < 0)
            failAt(name);
        return value;
    }

    /// Words of 32 bits, the highest first; an empty word is zero.
    CpuSet mask(const char* name) const {
        static const QRegularExpression form("\\A0x[0-9a-f]{1,8}(,+0x[0-9a-f]{1,8})*\\z");
        const QString text = attribute(name);
        checkedCpu(text.count(',') * 32, line());
        if (!form.match(text).hasMatch())
            failAt(name);
        const QStringList words = text.split(',');
        CpuSet bits;
        for (int word = 0; word < words.size(); ++word)
            for (uint rest = words[words.size() - 1 - word].toUInt(nullptr, 16); rest != 0; rest &= rest - 1)
                bits.insert(word * 32 + std::countr_zero(rest));
        return bits;
    }

    void copyAttributes(std::initializer_list<const char*> names) {
        for (const char* name : names)
            if (const QString value = attribute(name); !value.isEmpty())
                out_.writeAttribute(name, value);
    }

    /// Format 3 has flags where the others have a number, so without a conversion its disks would be read as GPUs.
    bool isNetworkInterface() const {
        constexpr int network = 16;
        constexpr int fabric = 32;
        const int type = attribute("osdev_type").toInt();
        return format_ == 3 ? (type & (network | fabric)) == network : type == 2;
    }

    bool fits(Role role, const Parent* parent) const {
        if (!parent || role == Role::Root)
            return !parent && role == Role::Root && threads_.empty();
        if (role == Role::Pci || role == Role::Interface)
            return parent->role != Role::Interface && (parent->role != Role::Numa || format_ == 1);
        return parent->role == Role::Root || parent->role == Role::Cpus || (parent->role == Role::Numa && format_ == 1);
    }

    /// A host bridge names the PCIe root of the cards below it. Other bridges add nothing.
    bool isHostBridge(const Parent* parent) const {
        static const QRegularExpression buses(R"(\A[0-9a-f]{4}:\[[0-9a-f]{2}-[0-9a-f]{2}\]\z)");
        return parent && parent->role != Role::Pci && fits(Role::Pci, parent) && attribute("bridge_type") == "0-1" &&
               buses.match(attribute("bridge_pci")).hasMatch();
    }

    void copyObject(Parent* parent) {
        constexpr int depthLimit = 64;
        constexpr int objectLimit = 4 * CpuSet::idLimit;
        const QString type = attribute("type");
        const bool isBridge = type == "Bridge" && isHostBridge(parent);
        const Role role = isBridge ? Role::Pci : roleOf(type);
        if (++depth_ > depthLimit || (role == Role::Wrapper ? !parent : !fits(role, parent)))
            failAtPlace(type);
        if (role != Role::Wrapper && ++objects_ > objectLimit)
            fail(phrase("hardware", "the XML describes more than %1 parts").with(objectLimit));
        if (role == Role::Wrapper) {
            copyChildren(*parent, false);
        } else if (role == Role::Interface && !isNetworkInterface()) {
            in_.skipCurrentElement();
        } else {
            Parent self{role};
            out_.writeStartElement("object");
            out_.writeAttribute("type", type);
            if (isBridge)
                copyAttributes({"bridge_type", "bridge_pci"});
            else if (role == Role::Pci)
                copyAttributes({"pci_busid", "pci_type"});
            else if (role == Role::Interface)
                copyInterface();
            else
                copySets(type, self, parent);
            copyChildren(self, true);
            out_.writeEndElement();
        }
        --depth_;
    }

    void copyInterface() {
        copyAttributes({"name"});
        out_.writeAttribute("osdev_type", "2");
    }

    /// The complete sets also hold offline CPUs, which play no part here, so they are written as the plain ones.
    void copySets(const QString& type, Parent& self, Parent* parent) {
        self.cpus = self.unclaimed = mask("cpuset");
        // From format 2 on a NUMA node hangs beside the objects whose CPUs it repeats.
        const bool beside = self.role == Role::Numa && format_ > 1;
        if (parent && !(beside ? parent->cpus : parent->unclaimed).contains(self.cpus))
            failAtPlace(type);
        if (parent && !beside)
            parent->unclaimed -= self.cpus;
        if (self.role == Role::Thread) {
            if (self.cpus != CpuSet{checkedCpu(number("os_index"), line())})
                failAt("cpuset");
            threads_ |= self.cpus;
        } else if (self.role == Role::Numa) {
            const int id = checkedNumaId(number("os_index"), line());
            if (mask("nodeset") != CpuSet{id} || !numaIds_.insert(id).second)
                failAt("nodeset");
        }
        // Format 1 leaves the NUMA sets out, or endless, on a machine of one NUMA node.
        QString nodeset = attribute("nodeset");
        if (nodeset.isEmpty() || nodeset.contains("..."))
            nodeset = "0x0";
        else
            mask("nodeset");
        copyAttributes({"os_index", "cpuset"});
        out_.writeAttribute("complete_cpuset", attribute("cpuset"));
        out_.writeAttribute("nodeset", nodeset);
        out_.writeAttribute("complete_nodeset", nodeset);
        if (type.endsWith("Cache"))
            copyAttributes({"cache_size", "depth", "cache_type"});
        if (self.role == Role::Numa || self.role == Role::Root)
            copyAttributes({"local_memory"});
    }

    /// hwloc wants an object's own facts before its children; any that come later are left out.
    void copyChildren(Parent& self, bool factsWanted) {
        while (nextChild()) {
            if (in_.name() == u"object") {
                factsWanted = false;
                copyObject(&self);
            } else if (factsWanted && in_.name() == u"distances" && self.role == Role::Root && format_ == 1) {
                copyOldDistances();
            } else {
                if (factsWanted)
                    copyFact(self.role);
                in_.skipCurrentElement();
            }
        }
    }

    void copyFact(Role role) {
        if (in_.name() == u"info" && attribute("name") == "CPUModel") {
            out_.writeEmptyElement("info");
            copyAttributes({"name", "value"});
        } else if (in_.name() == u"page_type" && (role == Role::Numa || role == Role::Root)) {
            checkedBytes(static_cast<double>(number("size")) * (static_cast<double>(number("count")) + 1), line());
            out_.writeEmptyElement("page_type");
            copyAttributes({"size", "count"});
        }
    }

    void checkDistanceCount(std::int64_t nodes, qsizetype values) const {
        if (nodes > Topology::numaIdLimit || nodes * nodes != values)
            fail(phrase("hardware", "the table of NUMA distances is incomplete"));
    }

    void copyOldDistances() {
        const std::int64_t nodes = number("nbobjs");
        out_.writeStartElement("distances");
        copyAttributes({"nbobjs", "relative_depth", "latency_base"});
        qsizetype values = 0;
        for (; nextChild(); ++values) {
            out_.writeEmptyElement("latency");
            copyAttributes({"value"});
            in_.skipCurrentElement();
        }
        checkDistanceCount(nodes, values);
        out_.writeEndElement();
    }

    void copyDistances() {
        constexpr int meansLatency = 4;
        if (attribute("type") != "NUMANode" || attribute("indexing") != "os" || (number("kind") & meansLatency) == 0) {
            in_.skipCurrentElement();
            return;
        }
        QStringList indexes;
        QStringList values;
        while (nextChild()) {
            QStringList& list = in_.name() == u"indexes" ? indexes : values;
            list += in_.readElementText().simplified().split(' ', Qt::SkipEmptyParts);
        }
        checkDistanceCount(indexes.size(), values.size());
        out_.writeStartElement("distances2");
        out_.writeAttribute("type", "NUMANode");
        out_.writeAttribute("nbobjs", QString::number(indexes.size()));
        out_.writeAttribute("kind", "5"); // latencies, from the operating system
        out_.writeAttribute("indexing", "os");
        writeNumbers("indexes", indexes);
        writeNumbers("u64values", values);
        out_.writeEndElement();
    }

    void writeNumbers(const char* element, const QStringList& numbers) {
        QString text;
        for (const QString& item : numbers)
            text += QString::number(item.toUShort()) + ' ';
        out_.writeStartElement(element);
        out_.writeAttribute("length", QString::number(text.size()));
        out_.writeCharacters(text);
        out_.writeEndElement();
    }

    QXmlStreamReader in_;
    QByteArray xml_;
    QXmlStreamWriter out_{&xml_};
    int format_ = 1;
    int depth_ = 0;
    int objects_ = 0;
    CpuSet threads_;
    std::set<int> numaIds_;
};

} // namespace

QByteArray vettedHwlocXml(std::string_view text) {
    return XmlVetter(text).run();
}

} // namespace numascape::io
