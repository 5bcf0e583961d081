#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace numascape::io {
namespace {

/// The labels that are read, each followed by its spellings in the translations of util-linux 2.38.
constexpr std::array lscpuLabels{
    "Architecture|Architektura|Arkitektur|Architektur|Arquitectura|Arquitetura|Arhitektura|Architectuur|Архитектура|"
    "Архітектура|Mimari|Kiến trúc|アーキテクチャ|架构|架構",
    "CPU(s)|CPU|CPU's|CPU'er|CPU(er)|Počet CPU|Processeur(s)|İşlemciler|Процесори",
    "On-line CPU(s) list|Seznam zapnutých CPU|Tilkoblet cpu(er) liste|Liste der Online-CPU(s)|"
    "Lista de la(s) CPU(s) en línea|Liste de processeur(s) en ligne|Popis online CPU-a|Online CPU's-lijst|"
    "Lista aktywnych CPU|Lista das CPUs online|Lista de CPU(s) on-line|Lista över aktiva CPU(er)|"
    "Çevrimiçi işlemci(ler) listesi|Список робочих ЦП|Danh sách CPU trực tuyến|オンラインになっている CPU のリスト|"
    "在线 CPU 列表",
    "Off-line CPU(s) list|Seznam vypnutých CPU|Frakoblet cpu(er) liste|Liste der Offline-CPU(s)|"
    "Lista de la(s) CPU(s) fuera de línea|Liste de processeur(s) hors ligne|Popis offline CPU-a|Offline CPU's-lijst|"
    "Lista nieaktywnych CPU|Lista das CPUs offline|Lista de CPU(s) off-line|Lista över inaktiva CPU(er)|"
    "Çevrimiçi işlemci listesi|Список вимкнених ЦП|Danh sách CPU ngoại tuyến|オフラインになっている CPU のリスト|"
    "离线 CPU 列表",
    "Thread(s) per core|Vláken na jádro|Tråde per kerne|Thread(s) pro Kern|Hilo(s) de procesamiento por núcleo|"
    "Core bakoitzeko hari kopurua|Thread(s) par cœur|Dretva po jezgri|Thread(s) setiap inti|Draden per kern|"
    "Wątków na rdzeń|Tópicos por núcleo|Thread(s) per núcleo|Tråd(ar) per kärna|Çekirdek başına iş parçacığı|"
    "Потоків на ядро|Số tuyến mỗi lõi|コアあたりのスレッド数|每个核的线程数|每核心執行緒數",
    "Core(s) per socket|Jader na patici|Kerner per sokkel|Kern(e) pro Sockel|Kern(e) pro Socket|"
    "Núcleo(s) por «socket»|Socket bakoitzeko core kopurua|Cœur(s) par socket|Jezgra po podnožju|Inti setiap soket|"
    "Kernen per voet|Rdzeni na gniazdo|Núcleos por socket|Núcleo(s) por soquete|Ядер на сокет|Kärn(or) per uttag|"
    "Soket başına çekirdek|Số lõi mỗi đế cắm|ソケットあたりのコア数|每个座的核数|每通訊端核心數",
    "Socket(s)|Patic|Sokler|Sockel|«Socket(s)»|CPU podnožja|CPU-voeten|Gniazd|Sockets|Soquete(s)|Сокетов|Сокети|Uttag|"
    "Soket(ler)|Số đế cắm|ソケット数|座",
    "Model name|Název modelu|Modelnavn|Modellname|Nombre del modelo|Mallinimi|Nom de modèle|Ime modela|Modelnaam|"
    "Nazwa modelu|Nome do modelo|Имя модели|Назва моделі|Modellnamn|Modem ismi|Tên mô hình|モデル名|型号名称",
};

/// Stands for the label of an architecture in a language that is not known.
constexpr const char* unknownLanguage = "?";

/// "" for a line that is not read. Some lines are known in every language by a word that is never translated.
QString englishLabel(const QString& label, const QString& value) {
    static const QHash<QString, QString> english = [] {
        QHash<QString, QString> labels;
        for (const char* row : lscpuLabels) {
            const QStringList spellings = QString::fromUtf8(row).split('|');
            for (const QString& spelling : spellings)
                labels.insert(spelling, spellings.front());
        }
        return labels;
    }();
    static const QRegularExpression l3("\\bL3\\b");
    static const QRegularExpression number("^\\d+$");
    static const QRegularExpression architecture("^(x86_64|aarch64|ppc64(le)?|s390x|riscv64|loongarch64)$");
    if (const auto known = english.find(label); known != english.end())
        return *known;
    if (label.contains("NUMA") && value.contains(number))
        return "NUMA node(s)";
    if (label.contains(l3))
        return "L3";
    if (value == "Microsoft")
        return "Hypervisor vendor";
    return value.contains(architecture) ? unknownLanguage : "";
}

/// The node whose CPUs the line lists; "" for any other line.
QString numaNodeIn(const QString& label) {
    static const QRegularExpression form("^(?=.*NUMA)(?=.*(?:CPU|[Pp]roces|işlemci|Процес))\\D*(\\d{1,9})\\D*$");
    return form.match(label).captured(1);
}

} // namespace

bool readLscpuField(const QString& label, const QString& value, int line, Listing& summary) {
    if (const QString id = numaNodeIn(label); !id.isEmpty()) {
        const CpuSet cpus = parseListedCpus(value, line);
        const bool isNew = !summary.numaNodes.contains(id.toInt());
        return std::exchange(summary.numaNode(id.toInt(), line).cpus, cpus) == cpus || isNew;
    }
    const QString name = englishLabel(label, value);
    if (name.isEmpty())
        return true;
    // A processor with two kinds of core repeats some lines; the first kind stands for both.
    const auto known = summary.fields.try_emplace(name, value).first;
    return known->second == value || name != "CPU(s)";
}

bool isTellingLscpuField(const QString& label, const QString& value) {
    if (value.isEmpty() || !value[0].isDigit())
        return false;
    const QString name = englishLabel(label, value);
    return label == "CPU(s)" || name == "Thread(s) per core" || !numaNodeIn(label).isEmpty();
}

void checkLscpuSummary(const Listing& summary) {
    if (summary.fields.contains(unknownLanguage) && summary.count("Thread(s) per core") == 0)
        throw InputError(
            phrase("hardware", "lscpu speaks a language that is not known here; give the output of LC_ALL=C lscpu"));
}

} // namespace numascape::io
