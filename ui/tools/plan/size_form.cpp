#include "core/io/hardware/presets.h"
#include "core/planning/questions/size.h"
#include "core/text/words.h"
#include "ui/tools/plan/forms.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace numascape::ui {
namespace {

/// As the user's locale writes it. Group separators are refused: "1,200" could mean either of two prices.
std::optional<double> typedPrice(const QString& typed) {
    constexpr double highestPrice = 1e12;
    if (typed.isEmpty())
        return std::nullopt;
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool read = false;
    const double price = locale.toDouble(typed, &read);
    if (!read || std::isnan(price) || price < 0 || price > highestPrice)
        throw InputError(phrase("plan", "\"%1\" is not a price. Write a plain number, such as %2.")
                             .with(typed.toStdString(), locale.toString(12.5).toStdString()));
    return price;
}

bool typeHasGpus(const MachineType& type) {
    const MachinePtr& machine = type.model.machine;
    if (machine && std::ranges::any_of(machine->topology->devices, resource::isGpu, &Device::resource))
        return true;
    return Amounts::of(type.model.statedAllocatable.value_or(type.model.capacity)).gpus > 0;
}

class SizeForm final : public QuestionForm {
public:
    explicit SizeForm(const Document& source) : QuestionForm(source) {
        QHBoxLayout& margins = addLine();
        growth_ = addNumber(margins, "growth", phrase("plan", "Growth"), 0, 9900, 0);
        growth_->setPrefix(QStringLiteral("+"));
        use_ = addNumber(margins, "use", phrase("plan", "Highest use"), 10, 100, 100);
        for (QSpinBox* box : {growth_, use_}) {
            box->setSuffix(QLocale().percent());
            box->setSingleStep(5);
        }
        margins.addStretch();
        addLink(margins, "addType", phrase("plan", "Add a type"), [this] { addType(); });
        QHBoxLayout& losses = addLine();
        spare_ = addNumber(losses, "spare", phrase("plan", "Spare nodes"), 0, 1000, 0);
        zone_ = addSwitch(losses, "zone", phrase("plan", "Survive the loss of a zone"));
        losses.addStretch();
    }

    Asking asking() const override {
        SizeQuery query{.growth = 1 + growth_->value() / 100.0,
                        .highestUse = use_->value() / 100.0,
                        .spareNodes = spare_->value(),
                        .loseZone = zone_->isChecked()};
        for (const Row& row : rows_) {
            MachineType type = types_[row.type->currentIndex()];
            if (std::ranges::count(query.types, type.name, &MachineType::name) > 0)
                throw InputError(phrase("plan", "%1 is chosen twice.").with(type.name));
            type.price = typedPrice(row.price->text().trimmed());
            query.types.push_back(std::move(type));
        }
        return askingOf(std::move(query));
    }
    bool heavy() const override { return true; }

    void followCluster() override {
        constexpr std::size_t usualTypes = 4;
        types_ = machineTypesOf(cluster());
        const std::size_t owned = types_.size();
        // Without a type that has GPUs among the first, their pods would be left out.
        const auto withGpus = std::ranges::find_if(types_, typeHasGpus);
        if (withGpus != types_.end() && withGpus - types_.begin() >= std::ptrdiff_t{usualTypes})
            std::rotate(types_.begin() + usualTypes - 1, withGpus, withGpus + 1);
        for (const io::Preset& preset : io::presets())
            if (std::ranges::count(types_, preset.id, &MachineType::name) == 0)
                types_.push_back(machineTypeOf(cluster(), io::machineOf(preset)));
        for (const Row& row : rows_)
            offerTypes(*row.type);
        if (rows_.empty())
            while (rows_.size() < std::clamp<std::size_t>(owned, 1, usualTypes))
                addType();
    }

private:
    struct Row {
        QComboBox* type;
        QLineEdit* price;
    };

    void offerTypes(QComboBox& box) const {
        const QVariant chosen = box.currentData();
        box.clear();
        for (const MachineType& type : types_)
            box.addItem(text::say(!type.owned.empty()
                                      ? phrase("plan", "%1 (%2 in the cluster)").with(type.name, type.owned.size())
                                      : Phrase(type.name)),
                        text::say(type.name));
        box.setCurrentIndex(std::max(0, box.findData(chosen)));
    }

    void addType() {
        QHBoxLayout& line = insertLine(static_cast<int>(rows_.size()));
        QComboBox* type = addChoice(line, "type", phrase("plan", "Machine"));
        offerTypes(*type);
        while (type->currentIndex() + 1 < type->count() && std::ranges::any_of(rows_, [type](const Row& row) {
                   return row.type->currentData() == type->currentData();
               }))
            type->setCurrentIndex(type->currentIndex() + 1);
        auto* price = new QLineEdit;
        price->setMaximumWidth(fontMetrics().averageCharWidth() * 12);
        addField(line, "price", phrase("plan", "Price"), price);
        connect(price, &QLineEdit::textChanged, this, &QuestionForm::edited);
        addRemover(line, [this, type] { std::erase_if(rows_, [type](const Row& row) { return row.type == type; }); });
        rows_.push_back({type, price});
    }

    std::vector<MachineType> types_;
    std::vector<Row> rows_;
    QSpinBox* growth_;
    QSpinBox* use_;
    QSpinBox* spare_;
    QCheckBox* zone_;
};

} // namespace

QuestionForm* makeSizeForm(const Document& document) {
    return new SizeForm(document);
}

} // namespace numascape::ui
