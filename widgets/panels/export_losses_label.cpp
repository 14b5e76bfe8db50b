#include "widgets/panels/export_losses_label.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

namespace clipweave::widgets {

ExportLossesLabel::ExportLossesLabel(Editor& editor) : editor_(editor) {
    setObjectName("losses");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void ExportLossesLabel::check(const std::filesystem::path& path, io::ExportOptions options) {
    stop();
    options.dryRun = true;
    job_ = editor_.jobs().run(
        {}, this,
        [project = editor_.document().committed(), path, options](const Progress& progress) {
            return io::exportMotion(project, path, options, progress);
        },
        [this](const Result<io::ExportReport>& report) {
            std::vector<Message> lines = report ? report->warnings : std::vector{report.error().message};
            if (report) {
                lines.insert(lines.end(), report->notes.begin(), report->notes.end());
            }
            warn(translatedLines(lines));
        });
}

void ExportLossesLabel::warn(const QString& text) {
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, theme().warning);
    setPalette(colours);
    setText(text);
    setVisible(!text.isEmpty());
}

void ExportLossesLabel::stop() {
    editor_.jobs().cancel(job_);
}

} // namespace clipweave::widgets
